import { flag, integer, oneOf, optional, text } from "../../arguments.ts";
import { say } from "../../phrase.ts";
import type { Rule } from "../../rule.ts";
import type { Cape } from "../cape.ts";
import { CHART_ART } from "../chart-art.ts";
import { rollStat, situational } from "../contest.ts";
import { defend } from "../defence.ts";
import type { Attacker } from "../hit.ts";
import { statModifier, statValue } from "../stats.ts";
import { strike } from "../strike.ts";
import { chartName, type Defence, DEFENCES, type Stat, statArgument, statName } from "../terms.ts";
import { BLOW_AMENDABLE, BLOW_ARGUMENTS, type BlowArgs } from "./blow.ts";
import { LARGEST_MARGIN } from "./wound.ts";

export interface AttackArgs extends BlowArgs {
  stat: Stat;
  modifier?: number;
  /** The one defence that is allowed. */
  defence?: Defence;
  /** The targets do not see it coming, and make no defence. */
  unaware?: boolean;
  /** The id of the weapon or power. */
  item?: string;
}

interface Attack {
  total: number;
  attacker: Attacker;
}

export const attack: Rule<Cape, AttackArgs, Attack> = {
  id: "weaver.attack",
  reach: "anyone",
  arguments: {
    stat: statArgument,
    ...BLOW_ARGUMENTS,
    modifier: optional(integer()),
    defence: optional(oneOf(DEFENCES)),
    unaware: flag,
    item: optional(text()),
  },
  amendable: BLOW_AMENDABLE,

  title({ type, severity, item }, cape) {
    const weapon = cape?.items.find(({ id }) => id === item);
    return {
      text: weapon ? say("WNS.Card.verbatim", { text: weapon.name }) : say("WEAVER.Attack.title"),
      subtitle: chartName(type, severity),
      img: weapon?.img ?? CHART_ART[type][severity],
    };
  },

  *lead(cape, { stat, modifier }) {
    const roll = yield* rollStat(cape, { key: "attack", stat, modifiers: situational(modifier) });
    yield { text: say("WEAVER.Attack.roll", { stat: statName(stat) }), roll, privacy: "open" };
    const attacker = {
      uuid: cape.uuid,
      brawn: statValue(cape, "brawn"),
      brawnModifier: statModifier(cape, "brawn"),
    };
    return { total: roll.total, attacker };
  },

  *part(victim, args, { total, attacker }) {
    if (args.unaware) {
      yield { text: say("WEAVER.Defence.unaware"), tone: "bad" };
      yield* strike(victim, { ...args, attacker });
      return;
    }
    const { hit, margin, defence } = yield* defend(victim, total, args.defence);
    if (!hit) return;
    const offBalance = defence === "dodge" && args.stat === "brawn";
    yield* strike(victim, { ...args, attacker, offBalance, margin: Math.min(margin, LARGEST_MARGIN) });
  },
};
