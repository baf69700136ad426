import { type Action, by } from "../../command.ts";
import { say } from "../../phrase.ts";
import { button, type Procedure } from "../../procedure.ts";
import { addCondition, conditionsOf, removeConditions } from "../../subject.ts";
import { warning } from "../budget.ts";
import type { Cape, Hold } from "../cape.ts";
import { isHelpless } from "../conditions.ts";

export const GRAPPLE = "weaver.grapple";

/** The steps of control that a grab, or turning the tables, begins with. */
export const FIRST_CONTROL = 2;

export const MOVES = [
  "struggle",
  "strangle",
  "lift",
  "throw",
  "escape",
  "other",
  "outsider",
  "power",
  "release",
] as const;

export type Move = (typeof MOVES)[number];

export function holdOf(cape: Cape): Hold | undefined {
  return conditionsOf(cape, "grappling", "grappled").find(({ detail }) => detail.hold)?.detail.hold;
}

export function opponentIn(hold: Hold, { uuid }: Cape): string {
  return hold.grappler === uuid ? hold.victim : hold.grappler;
}

/** Gives one side its copy of the grapple as it now stands, or ends its part in it. */
export function setHold(cape: Cape, hold: Hold | null): void {
  const status = hold?.grappler === cape.uuid ? "grappling" : "grappled";
  const held = conditionsOf(cape, "grappling", "grappled");
  const kept = hold && held.find((each) => each.status === status);
  removeConditions(
    cape,
    held.filter((each) => each !== kept),
  );
  if (kept) kept.detail.hold = { ...hold };
  else if (hold) addCondition(cape, status, { hold: { ...hold } });
}

export function movesFor(cape: Cape, hold: Hold): Move[] {
  const own: Move[] =
    hold.grappler === cape.uuid ? ["strangle", hold.lifted ? "throw" : "lift", "release"] : ["escape"];
  return MOVES.filter(
    (move) => own.includes(move) || ["struggle", "other", "outsider", "power"].includes(move),
  );
}

function moveAction(cape: Cape, hold: Hold, move: Move, args: object = {}): Action {
  return {
    label: say(`WEAVER.Grapple.${move}.name`),
    hint: say(`WEAVER.Grapple.${move}.hint`),
    command: by(cape, GRAPPLE, { move, ...args }, [opponentIn(hold, cape)]),
  };
}

/** The options of one side, for the card and for the sheet. The helpless can only let go. */
export function grappleActions(cape: Cape): Action[] {
  const hold = holdOf(cape);
  if (!hold) return [];
  return movesFor(cape, hold)
    .filter((move) => move === "release" || !isHelpless(cape))
    .map((move) => moveAction(cape, hold, move));
}

/** An attack from within a grapple is "another action". Whom it is aimed at is for the table to say. */
export function* remindOfHold(cape: Cape): Procedure {
  const hold = holdOf(cape);
  if (!hold) return;
  yield warning("inGrapple");
  for (const move of ["other", "outsider"] as const)
    yield button(moveAction(cape, hold, move, { counted: true }));
}
