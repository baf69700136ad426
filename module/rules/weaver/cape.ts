import type { Belonging, Condition, Subject } from "../subject.ts";
import type { Moment } from "../time.ts";
import type { StatusId } from "./statuses.ts";
import type { Location, Place, Severity, Side, Stat, WoundType } from "./terms.ts";

export const LOSS_KINDS = ["reduced", "zeroed", "rollsOnly", "paralysis", "lasting"] as const;

/**
 * What a wound takes from a stat. `zeroed` ignores the amount, `rollsOnly` leaves the wound track its
 * length, `paralysis` comes back turn by turn, and `lasting` outlives its wound.
 */
export interface Loss {
  stat: Stat;
  amount: number;
  kind: (typeof LOSS_KINDS)[number];
}

export const RECOVERY_KINDS = ["skullCrack", "fracture", "lasting"] as const;

/** A Guts roll that a wound asks for later: at a time on the world clock, or else after the fight. */
export interface Recovery {
  kind: (typeof RECOVERY_KINDS)[number];
  dueAt: number | null;
  failures: number;
}

export interface WoundData {
  type: WoundType;
  severity: Severity;
  /** The chart that gave it, whose severity can differ from its own. Extra wounds have none. */
  chart: Severity | null;
  row: number | null;
  location: Location | null;
  side: Side | null;
  losses: Loss[];
  taken: Moment | null;
  /** On the world clock. A critical wound has no such time. */
  healsAt: number | null;
  /** A temporary wound fades when the victim's turn of this number ends. */
  endsTurn: number | null;
  /** It does not fade while the victim is unconscious. */
  untilAwake: boolean;
  /** A lesser wound taken on a track already full of worse ones. Each lowers survival rolls. */
  pastLimit: boolean;
  recovery: Recovery | null;
}

export const CARRIED = ["right", "left", "both", "belt", "backpack"] as const;

export type Carried = (typeof CARRIED)[number];

export interface AttackData {
  stat: Stat;
  type: WoundType;
  severity: Severity;
  modifier: number;
  penetration: number;
  /** It destroys the armor pips that it passes through. */
  damaging: boolean;
  /** Points added to the chance of a headshot. */
  headshot: number;
}

export interface WeaponData extends AttackData {
  /** Null for a part of the body, such as fists, which cannot be dropped. */
  carried: Carried | null;
  /** Five pounds or more. */
  heavy: boolean;
  damaged: boolean;
}

export const QUALITIES = ["coverage", "helmet", "pierceResistance", "other"] as const;

/** A piece of a costume: a quality, pips that guard one part, or both. */
export interface ArmorData {
  quality: (typeof QUALITIES)[number] | null;
  location: Location | null;
  pips: { value: number; max: number };
  damaged: boolean;
}

export type Wound = Belonging<"wound", WoundData>;
export type Weapon = Belonging<"weapon", WeaponData>;
export type Power = Belonging<"power", AttackData>;
export type Armor = Belonging<"armor", ArmorData>;

/** What sets one source of a status apart. A status that was toggled by hand has none of it. */
export interface Detail {
  /** The status ends, or falls due, when the victim's turn of this number ends. */
  endsTurn?: number | null;
  /** The limb that is Disabled, or the part in Pain. */
  place?: Place;
  /** Pain that is not in one part: in every roll, or in those of Brawn, Athletics and Dexterity. */
  scope?: "all" | "physical";
  /** The Wits roll that a Confused character needs, when it is not the usual one. */
  needs?: number;
  /** The item that was dropped. */
  item?: string;
  /** A Death Sentence that leaves the victim able to defend. */
  limited?: boolean;
  /** It is cured together with this other status. */
  with?: StatusId;
}

export type CapeCondition = Condition<StatusId, Detail>;

/** A cape or an extra. */
export interface Cape extends Subject {
  facts: {
    /** Each stat before wounds, and any bonus to its rolls, after the user's own effects. */
    stats: Record<Stat, { unwounded: number; bonus: number }>;
    /** The setting that turns a failed survival roll into three turns of dying. */
    dying: boolean;
  };
  system: {
    armor: { value: number; max: number };
    large: boolean;
    /** Goes down without a roll when the wound track fills. */
    drops: boolean;
    /** `count` is how many of their own turns have begun. Every turn timer is set against it. */
    turn: { count: number };
    lastConfusedAt: number | null;
  };
  items: (Wound | Weapon | Power | Armor)[];
  conditions: CapeCondition[];
}
