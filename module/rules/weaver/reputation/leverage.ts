import { type Phrase, say } from "../../phrase.ts";
import { type Line, type Modifier, type Procedure, roll, type Rolled } from "../../procedure.ts";
import { duration } from "../../time.ts";
import { intactArmor } from "../armor.ts";
import type { Cape } from "../cape.ts";
import { type Contest, rollStat } from "../contest.ts";
import { type Chit, goldenFor, oddsOf } from "./chit.ts";

const MOST_BORROWED = 2;

const namesOf = (chits: Chit[]): Chit["name"][] => chits.map(({ name }) => name);

/** Every two chits give +1, or if they are negative, −1. Borrowed ones may be two, and half of all. */
export function* leverage(chits: Chit[]): Procedure<{ counted: Chit[]; modifiers: Modifier[] }> {
  const counted: Chit[] = [];
  const modifiers: Modifier[] = [];
  for (const side of ["good", "bad"] as const) {
    const named = chits.filter(({ system }) => system.negative === (side === "bad"));
    const borrowed = named.filter(({ system }) => system.borrowed);
    const excess = borrowed.slice(Math.min(MOST_BORROWED, named.length - borrowed.length));
    const valid = named.filter((chit) => !excess.includes(chit));
    if (valid.length) yield { text: say(`WEAVER.Chit.Named.${side}`, { names: namesOf(valid) }) };
    if (excess.length)
      yield { text: say("WEAVER.Chit.tooBorrowed", { names: namesOf(excess) }), tone: "warning" };
    const pairs = Math.floor(valid.length / 2);
    counted.push(...valid);
    modifiers.push({ label: say(`WEAVER.Chit.Modifier.${side}`), value: side === "bad" ? -pairs : pairs });
  }
  return { counted, modifiers };
}

export interface Verdict extends Pick<Line, "numbers" | "why"> {
  passed: boolean;
  roll: Rolled;
}

/** A Social roll for reputation, on which a natural 1 always fails. */
export function* rollSocial(
  cape: Cape,
  contest: Omit<Contest, "stat"> & { target: number },
): Procedure<Verdict> {
  const rolled = yield* rollStat(cape, { ...contest, stat: "social" });
  const natural = rolled.dice.every(({ value }) => value === 1);
  const reached = rolled.total >= contest.target;
  return {
    passed: reached && !natural,
    roll: rolled,
    numbers: say("WEAVER.Roll.needs", { target: contest.target }),
    why: reached && natural ? say("WEAVER.Chit.natural") : undefined,
  };
}

/** `passed` is the owner's success: a good chit stays, and a bad one is shed. */
function* rollFor(cape: Cape, { system }: Chit, owed?: Phrase): Procedure<Verdict> {
  const { die, target } = oddsOf(system);
  if (die === 6) {
    const unique = intactArmor(cape).some((piece) => piece.system.quality === "unique");
    const modifiers = unique
      ? [{ label: say("WEAVER.Quality.unique"), value: system.negative ? -1 : 1 }]
      : [];
    return yield* rollSocial(cape, { key: "chit", target, modifiers, owed });
  }
  // What is too big to forget stays, for better or worse, on all but the lowest faces.
  const rolled = yield* roll("majorChit", die);
  const needs = Math.max(2, target);
  const numbers = say("WEAVER.Chit.staysOn", { target: needs });
  return { passed: rolled.total >= needs !== system.negative, roll: rolled, numbers };
}

/** Once chits have been played, win or lose, each rolls to stay in play. `owed` asks for one click first. */
export function* playOut(cape: Cape, chits: Chit[], owed?: Phrase): Procedure {
  let asking = owed;
  for (const chit of chits.filter(({ system }) => !system.borrowed)) {
    const { name, system } = chit;
    const golden = goldenFor(system, cape.now.time);
    if (golden) {
      yield {
        text: say("WEAVER.Chit.golden", { name }),
        numbers: say("WEAVER.Chit.goldenFor", { time: duration(golden) }),
      };
      continue;
    }
    const { passed, ...shown } = yield* rollFor(cape, chit, asking);
    if (oddsOf(system).die === 6) asking = undefined;
    system.spent = passed === system.negative;
    const fate = system.negative ? (passed ? "shed" : "sticks") : passed ? "stays" : "playedOut";
    yield { text: say(`WEAVER.Chit.Fate.${fate}`, { name }), tone: passed ? "good" : "bad", ...shown };
  }
}
