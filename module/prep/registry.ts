import type { Prep } from "../rules/prep.ts";
import { rulesetInPlay } from "../ui/selection.ts";

/** What the palette and the paste dialog need of a ruleset. */
export type Tools = Omit<Prep, "links">;

export const PREPS: Tools[] = [];

export function registerTools(...preps: Tools[]): void {
  PREPS.push(...preps);
}

export function prepOf(id: unknown = rulesetInPlay()?.id): Tools {
  const prep = PREPS.find(({ ruleset }) => ruleset.id === id) ?? PREPS[0];
  if (!prep) throw new Error("No ruleset has been registered.");
  return prep;
}
