import { flag, integer, oneOf, optional, text } from "../../arguments.ts";
import { art } from "../../identity.ts";
import { say } from "../../phrase.ts";
import type { Rule } from "../../rule.ts";
import { type Adventurer, DAMAGE_DICE } from "../adventurer.ts";
import { type DamageDice, rollDamage } from "../damage-dice.ts";
import { takeDamage } from "../damage.ts";
import { AMOUNT } from "./damage.ts";

export interface AttackArgs extends DamageDice {
  blast?: boolean;
  piercing?: boolean;
  /** The id of the weapon. */
  item?: string;
  /** Damage that stands in for the roll. */
  amount?: number;
}

interface Attack {
  damage: number;
  attacker: string;
}

export const attack: Rule<Adventurer, AttackArgs, Attack> = {
  id: "odd.attack",
  reach: "anyone",
  arguments: {
    die: oneOf(DAMAGE_DICE, Object.fromEntries(DAMAGE_DICE.map((faces) => [`d${faces}`, faces]))),
    blast: flag,
    automatic: flag,
    piercing: flag,
    impaired: flag,
    enhanced: flag,
    item: optional(text()),
    amount: optional(integer(0)),
  },
  amendable: [AMOUNT],

  title(args, attacker) {
    const weapon = attacker?.items.find(({ id }) => id === args.item);
    const tags = (["blast", "automatic", "piercing"] as const).filter((tag) => args[tag]);
    return {
      text: weapon ? say("WNS.Card.verbatim", { text: weapon.name }) : say("ODD.Attack.title"),
      subtitle: say("WNS.Card.verbatim", {
        text: [say("WNS.Card.die", { faces: args.die }), ...tags.map((tag) => say(`ODD.Tag.${tag}`))],
      }),
      img: weapon?.img ?? art("crossed-swords"),
    };
  },

  *lead({ uuid }, args) {
    return { damage: yield* rollDamage(args, uuid), attacker: uuid };
  },

  *part(victim, args, { damage, attacker }, index) {
    const rolled = args.blast && index > 0 ? yield* rollDamage(args, attacker) : damage;
    yield* takeDamage(victim, args.amount ?? rolled, { piercing: args.piercing, attacker });
  },
};
