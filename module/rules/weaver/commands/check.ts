import { flag, integer, optional } from "../../arguments.ts";
import { art } from "../../identity.ts";
import { say } from "../../phrase.ts";
import type { Rule } from "../../rule.ts";
import type { Cape } from "../cape.ts";
import { outcomeLine, rollStat, situational, USUAL_TARGET } from "../contest.ts";
import { statValue } from "../stats.ts";
import { type Stat, statArgument, statName } from "../terms.ts";

export interface CheckArgs {
  stat: Stat;
  modifier?: number;
  target?: number;
  /** Something that needs no roll unless the stat is at 0. It fails only on −1 or less. */
  trivial?: boolean;
}

const TRIVIAL_TARGET = 0;

export const check: Rule<Cape, CheckArgs, void> = {
  id: "weaver.check",
  arguments: {
    stat: statArgument,
    modifier: optional(integer()),
    target: optional(integer()),
    trivial: flag,
  },

  title: ({ stat, trivial }) => ({
    text: say("WEAVER.Check.title", { stat: statName(stat) }),
    subtitle: trivial ? say("WEAVER.Check.trivial") : undefined,
    img: art("perspective-dice-six-faces-five"),
  }),

  *lead(cape, { stat, modifier, trivial, target = trivial ? TRIVIAL_TARGET : USUAL_TARGET }) {
    const roll = yield* rollStat(cape, { key: "check", stat, target, modifiers: situational(modifier) });
    yield { ...outcomeLine(statName(stat), roll, target), heading: true, privacy: "open" };
    if (statValue(cape, stat) === 0) {
      yield {
        text: say("WEAVER.Check.atZero", { stat: statName(stat) }),
        tone: "warning",
        privacy: "secret",
      };
    }
  },
};
