import type { Ability } from "../../rules/odd/adventurer.ts";
import { attack, type AttackArgs } from "../../rules/odd/commands/attack.ts";
import { damage, type DamageArgs } from "../../rules/odd/commands/damage.ts";
import { save } from "../../rules/odd/commands/save.ts";
import { scar } from "../../rules/odd/commands/scar.ts";
import { command, type Sent } from "../send.ts";

type Adventurer = Actor.Implementation;

export const ODD_API = {
  save: (actor: Adventurer, ability: Ability): Sent => command({ rule: save.id, args: { ability } }, actor),
  attack: (attacker: Adventurer, targets: Adventurer[], args: AttackArgs): Sent =>
    command({ rule: attack.id, args }, attacker, targets),
  damage: (actor: Adventurer, amount: number, options?: Omit<DamageArgs, "amount">): Sent =>
    command({ rule: damage.id, args: { ...options, amount } }, null, [actor]),
  scar: (actor: Adventurer, number: number): Sent =>
    command({ rule: scar.id, args: { number } }, null, [actor]),
};
