import { sum } from "../procedure.ts";
import { itemsOf } from "../subject.ts";
import type { Cape, Loss, Wound } from "./cape.ts";
import type { Stat } from "./terms.ts";

/** The human average, at which a stat adds nothing to a roll. */
export const AVERAGE = 3;

export function woundsOf(cape: Cape): Wound[] {
  return itemsOf(cape, "wound");
}

export function lossesOf(cape: Cape): Loss[] {
  return woundsOf(cape).flatMap((wound) => wound.system.losses);
}

/** A stat after losses: they add up, it stops at 0, and "set to 0" wins. */
export function lowered(stat: Stat, unwounded: number, losses: Loss[]): number {
  const own = losses.filter((loss) => loss.stat === stat);
  if (own.some(({ kind }) => kind === "zeroed")) return 0;
  return Math.max(0, unwounded - sum(own.map(({ amount }) => amount)));
}

export function statValue(cape: Cape, stat: Stat): number {
  return lowered(stat, cape.facts.stats[stat].unwounded, lossesOf(cape));
}

export function statModifier(cape: Cape, stat: Stat): number {
  return statValue(cape, stat) - AVERAGE + cape.facts.stats[stat].bonus;
}
