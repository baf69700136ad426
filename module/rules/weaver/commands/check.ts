import { flag, integer, optional } from "../../arguments.ts";
import { art } from "../../identity.ts";
import { say } from "../../phrase.ts";
import type { Rule } from "../../rule.ts";
import type { Cape } from "../cape.ts";
import { outcomeLine, rollStat, situational, USUAL_TARGET } from "../contest.ts";
import { type Effort, type Switches, switchesArgument } from "../hindrances.ts";
import { exert } from "../pain.ts";
import { statValue } from "../stats.ts";
import { type Stat, statArgument, statName } from "../terms.ts";

export interface CheckArgs {
  stat: Stat;
  modifier?: number;
  target?: number;
  /** Something that needs no roll unless the stat is at 0. It fails only on −1 or less. */
  trivial?: boolean;
  apply?: Switches;
}

const TRIVIAL_TARGET = 0;

export const check: Rule<Cape, CheckArgs, void> = {
  id: "weaver.check",
  arguments: {
    stat: statArgument,
    modifier: optional(integer()),
    target: optional(integer()),
    trivial: flag,
    apply: switchesArgument,
  },

  title: ({ stat, trivial }) => ({
    text: say("WEAVER.Check.title", { stat: statName(stat) }),
    subtitle: trivial ? say("WEAVER.Check.trivial") : undefined,
    img: art("perspective-dice-six-faces-five"),
  }),

  *lead(cape, { stat, modifier, trivial, apply, target = trivial ? TRIVIAL_TARGET : USUAL_TARGET }) {
    const effort: Effort = { stat, purpose: "check", apply };
    const roll = yield* rollStat(cape, { key: "check", ...effort, target, modifiers: situational(modifier) });
    yield { ...outcomeLine(statName(stat), roll, target), heading: true, privacy: "open" };
    if (statValue(cape, stat) === 0) {
      yield {
        text: say("WEAVER.Check.atZero", { stat: statName(stat) }),
        tone: "warning",
        privacy: "secret",
      };
    }
    yield* exert(cape, effort);
  },
};
