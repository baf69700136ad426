import { integer, optional, text } from "../../arguments.ts";
import type { Call } from "../../call.ts";
import { art } from "../../identity.ts";
import { say } from "../../phrase.ts";
import type { Cape } from "../cape.ts";
import { outcomeLine, rollStat, situational, USUAL_TARGET } from "../contest.ts";
import { exert } from "../pain.ts";
import { findSkill, statsOf } from "../skills/skill.ts";
import { type Stat, statArgument, statName, STATS } from "../terms.ts";

interface CallArgs {
  stat: Stat;
  target?: number;
  modifier?: number;
  /** The name of a skill, which backs the roll of whoever has it. */
  skill?: string;
}

export const call: Call<Cape, CallArgs> = {
  id: "weaver.call",
  reach: "gmOnly",
  arguments: {
    stat: statArgument,
    target: optional(integer()),
    modifier: optional(integer()),
    skill: optional(text()),
  },
  asks: [
    {
      name: "stat",
      label: say("WEAVER.Field.stat"),
      value: "wits",
      options: STATS.map((value) => ({ value, label: statName(value) })),
    },
    { name: "target", label: say("WEAVER.Field.target"), value: USUAL_TARGET },
    { name: "modifier", label: say("WEAVER.Field.modifier"), value: 0 },
    { name: "skill", label: say("WEAVER.Field.skill"), hint: say("WEAVER.Task.callSkillHint"), value: "" },
  ],
  title: ({ stat }) => ({
    text: say("WEAVER.Check.title", { stat: statName(stat) }),
    subtitle: say("WNS.Call.called"),
    img: art("public-speaker"),
  }),

  *part(cape, { stat, target = USUAL_TARGET, modifier, skill = "" }) {
    const known = findSkill(cape, skill);
    const effort = {
      stat,
      purpose: "check",
      skill: known && statsOf(known.system).includes(stat) ? known.id : undefined,
    } as const;
    const owed = say("WEAVER.Task.called", { stat: statName(stat), target });
    const roll = yield* rollStat(cape, {
      key: "check",
      ...effort,
      target,
      modifiers: situational(modifier),
      owed,
    });
    yield { ...outcomeLine(statName(stat), roll, target), privacy: "open" };
    yield* exert(cape, effort);
  },
};
