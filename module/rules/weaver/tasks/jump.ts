import { integer, oneOf, optional, text } from "../../arguments.ts";
import { art } from "../../identity.ts";
import { type Phrase, say } from "../../phrase.ts";
import type { Rule } from "../../rule.ts";
import type { Cape } from "../cape.ts";
import { outcomeLine, rollStat, situational } from "../contest.ts";
import { exert } from "../pain.ts";
import { checkSkill } from "../skills/skill.ts";
import { tire } from "../stamina.ts";

export const JUMPS = { gap: 1, chair: 2, table: 4, ladder: 5, ledge: 8, landing: 11 };

const PER_STOREY = 6;

export type Jump = keyof typeof JUMPS;

export const jumpName = (jump: Jump): Phrase => say(`WEAVER.Jump.To.${jump}`);

export interface JumpArgs {
  to: Jump;
  /** Each is twelve feet more. */
  storeys?: number;
  modifier?: number;
  skill?: string;
}

export const jump: Rule<Cape, JumpArgs, void> = {
  id: "weaver.jump",
  arguments: {
    to: oneOf(Object.keys(JUMPS) as Jump[]),
    storeys: optional(integer(0, 100)),
    modifier: optional(integer()),
    skill: optional(text()),
  },
  title: ({ to, storeys }) => ({
    text: say("WEAVER.Jump.title"),
    subtitle: storeys ? say("WEAVER.Jump.higher", { to: jumpName(to), count: storeys }) : jumpName(to),
    img: art("jump-across"),
  }),

  *lead(cape, { to, storeys = 0, modifier, skill }) {
    const effort = { stat: "athletics", purpose: "check", skill } as const;
    checkSkill(cape, effort);
    const target = JUMPS[to] + PER_STOREY * storeys;
    const roll = yield* rollStat(cape, { key: "jump", ...effort, target, modifiers: situational(modifier) });
    yield { ...outcomeLine(say("WEAVER.Jump.title"), roll, target), heading: true, privacy: "open" };
    yield* tire(cape);
    yield* exert(cape, effort);
  },
};
