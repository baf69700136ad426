import { type Phrase, say } from "../phrase.ts";
import {
  type Line,
  type Modifier,
  type Procedure,
  type Prompt,
  type Rolled,
  rollPrompt,
  sum,
  throwDice,
} from "../procedure.ts";
import type { Cape } from "./cape.ts";
import { type Effort, hindrances } from "./hindrances.ts";
import { statModifier } from "./stats.ts";
import { statName } from "./terms.ts";

/** What a roll needs when nothing names a number. */
export const USUAL_TARGET = 4;

export interface Contest extends Effort {
  key: string;
  modifiers?: Modifier[];
  target?: number;
  /** Why the roll is asked of its player. With it, the roll waits for their click. */
  owed?: Phrase;
  /** It waits for a player who is away too. */
  patient?: boolean;
}

export function situational(value: number | undefined): Modifier[] {
  return value ? [{ label: say("WEAVER.Roll.modifier"), value }] : [];
}

/** Throws a d6 and adds modifiers that are already worked out. */
export function* throwD6(
  contest: Pick<Contest, "key" | "modifiers" | "target">,
  prompt?: Prompt,
): Procedure<Rolled> {
  const { key, modifiers = [], target = null } = contest;
  const modifier = sum(modifiers.map(({ value }) => value));
  const [value = 1] = yield* throwDice(key, { kind: "contest", dice: [6], modifier, target }, prompt);
  return { dice: [{ faces: 6, value }], modifiers, total: value + modifier };
}

/** Every roll of a stat goes through here: a d6, the stat's modifier, and whatever else applies. */
export function* rollStat(cape: Cape, contest: Contest): Procedure<Rolled> {
  const { stat, modifiers = [], owed } = contest;
  const all = [
    { label: statName(stat), value: statModifier(cape, stat) },
    ...hindrances(cape, contest),
    ...modifiers.filter(({ value }) => value),
  ];
  const button = say("WEAVER.Roll.button", { stat: statName(stat) });
  return yield* throwD6(
    { ...contest, modifiers: all },
    owed && { ...rollPrompt(owed, button, cape.uuid), patient: contest.patient },
  );
}

export function outcomeLine(name: Phrase, roll: Rolled, target: number): Line {
  const passed = roll.total >= target;
  return {
    text: say(passed ? "WEAVER.Roll.passed" : "WEAVER.Roll.failed", { name }),
    numbers: say("WEAVER.Roll.needs", { target }),
    tone: passed ? "good" : "bad",
    roll,
  };
}

/** Rolls a stat against a number, and says how it went. */
export function* passes(cape: Cape, name: Phrase, contest: Contest): Procedure<boolean> {
  const { target = USUAL_TARGET } = contest;
  const roll = yield* rollStat(cape, { ...contest, target });
  yield outcomeLine(name, roll, target);
  return roll.total >= target;
}
