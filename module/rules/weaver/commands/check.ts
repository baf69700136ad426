import { flag, integer, optional, text } from "../../arguments.ts";
import { art } from "../../identity.ts";
import { say } from "../../phrase.ts";
import type { Rule } from "../../rule.ts";
import type { Cape } from "../cape.ts";
import { outcomeLine, rollStat, situational, USUAL_TARGET } from "../contest.ts";
import { type Effort, type Switches, switchesArgument } from "../hindrances.ts";
import { exert } from "../pain.ts";
import { checkSkill, findSkill } from "../skills/skill.ts";
import { statValue } from "../stats.ts";
import { type Stat, statArgument, statName } from "../terms.ts";

export interface CheckArgs {
  stat: Stat;
  modifier?: number;
  target?: number;
  /** The id or the name of a skill that goes with the stat. */
  skill?: string;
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
    skill: optional(text()),
    trivial: flag,
    apply: switchesArgument,
  },

  title: ({ stat, trivial, skill = "" }, cape) => ({
    text: say("WEAVER.Check.title", { stat: (cape && findSkill(cape, skill)?.name) ?? statName(stat) }),
    subtitle: trivial ? say("WEAVER.Check.trivial") : undefined,
    img: art("perspective-dice-six-faces-five"),
  }),

  *lead(cape, { stat, modifier, skill, trivial, apply, target = trivial ? TRIVIAL_TARGET : USUAL_TARGET }) {
    const effort: Effort = { stat, purpose: "check", skill, apply };
    checkSkill(cape, effort);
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
