// The compendia, made from the rules' own data and from lang/, so that each fact stands once.
import type { PackEntry } from "./compendia/entry.ts";
import { scars, wounds } from "./compendia/harms.ts";
import { charts } from "./compendia/journals.ts";
import { macros } from "./compendia/macros.ts";
import { oddActors, oddGear } from "./compendia/odd.ts";
import { skills, weaverActors, weaverGear } from "./compendia/weaver.ts";

export const PACKS: Record<string, () => PackEntry[]> = {
  wounds,
  scars,
  charts,
  skills,
  macros,
  "weaver-gear": weaverGear,
  "weaver-actors": weaverActors,
  "odd-gear": oddGear,
  "odd-actors": oddActors,
};
