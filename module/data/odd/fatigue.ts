import { fatigue } from "../../rules/odd/commands/gear.ts";
import { FATIGUE_ART } from "../../rules/odd/fatigue.ts";
import type { Deed } from "../belonging.ts";
import { BurdenModel, type BurdenSchema, burdenSchema } from "./burden.ts";

export class FatigueModel extends BurdenModel {
  static art = FATIGUE_ART;

  static override defineSchema(): BurdenSchema {
    return burdenSchema();
  }

  override get onDrop(): Deed {
    return { rule: fatigue.id, args: {} };
  }
}
