import type { Cape, WoundData } from "./cape.ts";
import { lowered, woundsOf } from "./stats.ts";
import type { Severity } from "./terms.ts";

/** A critical wound weighs as much as this many moderate ones. */
export const CRITICAL_WEIGHT = 3;

export interface Track extends Record<Severity, number> {
  capacity: number;
  /** The load of moderate and critical wounds. */
  severe: number;
  /** The load of all wounds. */
  total: number;
  empty: number;
}

export function measureTrack(unwoundedGuts: number, wounds: Pick<WoundData, "severity" | "losses">[]): Track {
  const count = (severity: Severity): number => wounds.filter((wound) => wound.severity === severity).length;
  const [lesser, moderate, critical] = [count("lesser"), count("moderate"), count("critical")];
  const losses = wounds.flatMap((wound) => wound.losses).filter(({ kind }) => kind !== "rollsOnly");
  const capacity = lowered("guts", unwoundedGuts, losses);
  const severe = moderate + CRITICAL_WEIGHT * critical;
  const total = severe + lesser;
  return { lesser, moderate, critical, capacity, severe, total, empty: Math.max(0, capacity - total) };
}

export function trackOf(cape: Cape): Track {
  return measureTrack(
    cape.facts.stats.guts.unwounded,
    woundsOf(cape).map(({ system }) => system),
  );
}
