import { art } from "../identity.ts";
import { type Phrase, say } from "../phrase.ts";
import { pick, type Procedure } from "../procedure.ts";
import { itemsOf, newId } from "../subject.ts";
import type { Adventurer, Scar, ScarData } from "./adventurer.ts";
import { inflict, lift } from "./conditions.ts";
import { changeLoad, setDown } from "./inventory.ts";
import { loadOf } from "./load.ts";
import { rerollAbility, rerollMaxHp } from "./scores.ts";
import type { StatusId } from "./statuses.ts";

interface Part {
  part: string;
  side?: ScarData["side"];
  /** There are two of it, so a die picks the side. */
  paired?: boolean;
  status?: StatusId;
}

interface ScarRow {
  id: string;
  img: string;
  /** The parts that a die picks from, in the order of its faces. */
  parts?: Part[];
  status?: StatusId;
  /** It records who dealt it. */
  grudge?: boolean;
  then?(victim: Adventurer): Procedure;
  /** What can be done about it later, once. */
  followUp?: {
    id: string;
    /** The GM says whether it has happened. */
    confirmed?: boolean;
    reward?(adventurer: Adventurer): Procedure;
  };
}

const parts = (...names: string[]): Part[] => names.map((part) => ({ part }));
const maxHp = (dice: number) => (adventurer: Adventurer) => rerollMaxHp(adventurer, dice);
const pairs = (...names: string[]): Part[] => names.map((part) => ({ part, paired: true }));

/** In the order of the damage that deals them, from 1. */
export const SCARS: ScarRow[] = [
  {
    id: "battleScar",
    img: art("scar-wound"),
    parts: parts("eye", "cheek", "neck", "chest", "stomach", "hands"),
    then: maxHp(1),
  },
  { id: "shakenNerves", img: art("worried-eyes"), followUp: { id: "calmed", reward: maxHp(1) } },
  { id: "hobbled", img: art("achilles-heel"), status: "limping", followUp: { id: "fixed", confirmed: true } },
  { id: "smashedMouth", img: art("tooth"), followUp: { id: "dentist" } },
  {
    id: "bloodyMess",
    img: art("stitched-wound"),
    status: "deprived",
    followUp: { id: "stitched", confirmed: true, reward: maxHp(2) },
  },
  {
    id: "puncturedOrgan",
    img: art("internal-injury"),
    followUp: { id: "treated", confirmed: true, reward: maxHp(2) },
  },
  {
    id: "maimed",
    img: art("severed-hand"),
    parts: [...parts("nose"), ...pairs("ear", "finger", "thumb", "eye"), ...parts("scalp")],
  },
  {
    id: "tornLimb",
    img: art("amputation"),
    parts: [
      { part: "arm", side: "right" },
      { part: "arm", side: "left" },
      { part: "leg", side: "right", status: "limping" },
      { part: "leg", side: "left", status: "limping" },
    ],
  },
  {
    id: "splinteredMind",
    img: art("brain-freeze"),
    status: "deprived",
    followUp: { id: "unburdened", reward: (adventurer) => rerollAbility(adventurer, "acu") },
  },
  {
    id: "shatteredEgo",
    img: art("cracked-mask"),
    grudge: true,
    followUp: { id: "revenge", reward: maxHp(3) },
  },
  { id: "fracturedSkull", img: art("skull-crack"), then: (victim) => rerollAbility(victim, "gui") },
  { id: "doomedToDie", img: art("tombstone") },
];

export function scarRow(number: number): ScarRow & { name: Phrase; text: Phrase } {
  const row = SCARS[number - 1];
  if (!row) throw new Error(`There is no scar ${number}.`);
  return { ...row, name: say(`ODD.Scar.${row.id}.name`), text: say(`ODD.Scar.${row.id}.text`) };
}

export function partName({ part, side }: Pick<ScarData, "part" | "side">): Phrase {
  const name = say(`ODD.Part.${part}`);
  return side ? say(`ODD.Side.${side}`, { part: name }) : name;
}

/** The first thing held is in the right hand. */
function* loseArm(victim: Adventurer, scar: Scar, where: Pick<ScarData, "part" | "side">): Procedure {
  const before = loadOf(victim);
  Object.assign(scar.system, where);
  if (loadOf(victim).room.hands === before.room.hands) return;
  yield { text: say("ODD.Scar.handLost"), tone: "bad" };
  const held = before.at.hands;
  const lost = where.side === "right" ? held[0] : before.free.hands === 0 && held.at(-1);
  if (lost) yield* setDown(lost);
}

function* rollPart(victim: Adventurer, scar: Scar, choices: Part[]): Procedure {
  const { entry, roll } = yield* pick("part", choices);
  if (!entry) return;
  const sided = entry.paired ? yield* pick("side", ["right", "left"] as const) : undefined;
  const where = { part: entry.part, side: entry.side ?? sided?.entry ?? null };
  yield {
    text: say("ODD.Scar.part", { part: partName(where) }),
    roll: { dice: [...(roll?.dice ?? []), ...(sided?.roll?.dice ?? [])], modifiers: [] },
    privacy: "open",
  };
  if (entry.part === "arm") yield* changeLoad(victim, loseArm(victim, scar, where));
  else Object.assign(scar.system, where);
  if (entry.status) yield* inflict(victim, entry.status, { carrier: scar.id });
}

export function* takeScar(victim: Adventurer, number: number, attacker?: string): Procedure {
  const row = scarRow(number);
  const { name, img, text } = row;
  const scar: Scar = {
    id: newId(victim, row.id),
    type: "scar",
    name,
    img,
    system: { number, part: null, side: null, attacker: (row.grudge && attacker) || null, resolved: false },
  };
  victim.items.push(scar);
  yield { text: say("ODD.Scar.taken", { number, name }), why: text, img, tone: "bad", heading: true };

  if (row.parts) yield* rollPart(victim, scar, row.parts);
  if (row.status) yield* inflict(victim, row.status, { carrier: scar.id });
  if (row.then) yield* row.then(victim);
}

/** The scars of one kind that are still at work. */
export function openScars(adventurer: Adventurer, id: string): Scar[] {
  return itemsOf(adventurer, "scar").filter(
    ({ system }) => !system.resolved && scarRow(system.number).id === id,
  );
}

/** The scar stays on the sheet as a memory, and does nothing more. */
export function* resolveScar(adventurer: Adventurer, scar: Scar): Procedure {
  const { followUp, img } = scarRow(scar.system.number);
  scar.system.resolved = true;
  yield { text: say(`ODD.FollowUp.${followUp?.id}.done`), img, tone: "good", heading: true };
  yield* lift(
    adventurer,
    adventurer.conditions.filter(({ carrier }) => carrier === scar.id),
  );
  if (followUp?.reward) yield* followUp.reward(adventurer);
}
