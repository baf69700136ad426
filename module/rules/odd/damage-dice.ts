import { say } from "../phrase.ts";
import { type Procedure, throwDice } from "../procedure.ts";

export interface DamageDice {
  die: number;
  automatic?: boolean;
  impaired?: boolean;
  enhanced?: boolean;
}

/** The best weapon die, then the lower of it and a d4 if Impaired, or the higher of it and a d12 if Enhanced. */
export function* rollDamage(
  { die, automatic, impaired = false, enhanced = false }: DamageDice,
  attacker: string,
): Procedure<number> {
  const swing = impaired === enhanced ? null : impaired ? "lowest" : "highest";
  const weapon = automatic ? [die, die] : [die];
  const dice = swing ? [...weapon, impaired ? 4 : 12] : weapon;
  const values = yield* throwDice("damage", { kind: "damage", dice, swing });

  const best = Math.max(...values.slice(0, weapon.length));
  const total = (swing === "lowest" ? Math.min : Math.max)(best, ...values.slice(weapon.length));
  const kept = values.indexOf(total, total === best ? 0 : weapon.length);
  const shown = dice.map((faces, index) => ({ faces, value: values[index] ?? 0, dropped: index !== kept }));
  yield {
    text: say("ODD.Attack.damage"),
    why: swing ? say(`ODD.Attack.${swing}`) : impaired ? say("ODD.Attack.cancelled") : undefined,
    roll: { dice: shown, modifiers: [], total },
    privacy: "open",
    about: attacker,
  };
  return total;
}
