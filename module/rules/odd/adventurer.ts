import { oneOf } from "../arguments.ts";
import { type Phrase, say } from "../phrase.ts";
import type { Belonging, Condition, Subject } from "../subject.ts";
import type { StatusId } from "./statuses.ts";

export const ABILITIES = ["prw", "gui", "acu"] as const;
export const DAMAGE_DICE = [4, 6, 8, 10, 12, 20] as const;

export type Ability = (typeof ABILITIES)[number];

export const abilityArgument = oneOf(ABILITIES, { prowess: "prw", guile: "gui", acuity: "acu" });
export const abilityName = (ability: Ability): Phrase => say(`ODD.Ability.${ability}.short`);

export interface Score {
  value: number;
  max: number;
}

export interface ScarData {
  number: number;
  /** The part that was marked or lost, for the scars that roll one. */
  part: string | null;
  side: "right" | "left" | null;
  /** The UUID of whoever dealt it, for the scar that wants revenge. */
  attacker: string | null;
  /** Its follow-up has been done, and it is only a memory now. */
  resolved: boolean;
}

/** Anything carried. With a die it is a weapon, and with an Armor score it is armor. */
export interface GearData {
  die: number | null;
  blast: boolean;
  automatic: boolean;
  piercing: boolean;
  armor: number;
  equipped: boolean;
  bulky: boolean;
  petty: boolean;
}

export type Scar = Belonging<"scar", ScarData>;
export type Gear = Belonging<"gear", GearData>;

export interface Detail {
  /** When Critical Damage was taken, on the world clock. */
  since?: number;
}

/** An adventurer or a foe. */
export interface Adventurer extends Subject {
  facts: {
    armor: number;
    /** Foes take scars only if a setting says so. */
    takesScars: boolean;
  };
  system: { abilities: Record<Ability, Score>; hp: Score };
  items: (Scar | Gear)[];
  conditions: Condition<StatusId, Detail>[];
}
