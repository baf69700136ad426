import { wound } from "../../../../module/rules/weaver/commands/wound.ts";
import { play } from "../../scenario.js";
import { cape, harmOf, woundsOn } from "../factories.js";

export const NOW = { time: 1_000_000, combat: "fight", round: 5 };
export const DAY = 24 * 3600;

const FACES = { leg: 1, torso: 3, arm: 5, head: 6 };

/** A cape in the middle of a fight, with Guts enough that one hit forces no roll. */
export const sturdy = (given) => cape({ guts: 9, turn: 4, now: NOW, ...given });

/** The days that each wound takes to heal, rounded up so that a night is 1. Null is never. */
export const daysToHeal = (victim) =>
  woundsOn(victim).map(({ system: { healsAt } }) => healsAt && Math.ceil((healsAt - NOW.time) / DAY));

/**
 * The three charts of a type, each a function that deals one wound by rolling the given d4 and location.
 * A limb is the right one unless `dice` says otherwise. What is left of the last argument goes to the command.
 */
export function chartsOf(type) {
  function deal(severity, rows, location = "torso", { victim = sturdy(), dice, ...options } = {}) {
    const side = location === "arm" || location === "leg" ? 1 : [];
    const script = { location: FACES[location], side, row: rows, ...dice };
    const card = play(wound, null, [victim], { type, severity, ...options }, script);
    return { ...card, victim, harm: harmOf(victim), wound: woundsOn(victim).at(-1)?.system };
  }
  return {
    lesser: (...rest) => deal("lesser", ...rest),
    moderate: (...rest) => deal("moderate", ...rest),
    critical: (...rest) => deal("critical", [], ...rest),
  };
}
