import type { Edit } from "../rules/changes.ts";
import { SYSTEM_ID } from "../rules/identity.ts";
import type { Line } from "../rules/procedure.ts";
import type { Answers } from "../rules/replay.ts";
import { copy } from "../rules/subject.ts";
import type { Part } from "./card.ts";

/** An undo comes within a turn or two. A card whose pool has been forgotten stands by itself. */
const POOLS_KEPT = 4;

/** All that is needed to run a target's part without its card. */
export interface Call {
  card: string;
  rule: string;
  args: object;
  lead: unknown;
  index: number;
}

export interface Claim extends Call {
  part: Part;
  rank: number[];
  /** What its card shows while it does not land. */
  outdone: Line[];
  lands: boolean;
}

/** Commands on one target, of which only the best lands. It is kept on the target, since chat gets flushed. */
export interface Pool {
  key: string;
  /** What was rolled for whichever claim landed, so that the next one rolls none of it again. */
  dice: Answers;
  claims: Claim[];
}

export function poolsOn(actor: Actor.Implementation | null): Pool[] {
  return copy(actor?.getFlag(SYSTEM_ID, "pools") ?? []);
}

/** The change that stores an actor's pools, if they differ from what it holds. */
export function poolsWrite(actor: Actor.Implementation | null, pools: Pool[] | undefined): Edit[] {
  if (!pools) return [];
  const lean = (claim: Claim): Claim => ({ ...claim, part: { ...claim.part, lines: [], read: null } });
  const to = pools
    .filter(({ claims }) => claims.length)
    .slice(-POOLS_KEPT)
    .map((pool) => ({ ...pool, claims: pool.claims.map(lean) }));
  if (JSON.stringify(to) === JSON.stringify(poolsOn(actor))) return [];
  return [{ op: "edit", at: "", path: `flags.${SYSTEM_ID}.pools`, from: null, to }];
}
