import type { Ruleset } from "../../rules/rule.ts";
import { WEAVER } from "../../rules/weaver/index.ts";
import { BelongingModel } from "../belonging.ts";

export abstract class WeaverBelongingModel<
  Schema extends foundry.data.fields.DataSchema,
> extends BelongingModel<Schema> {
  get ruleset(): Ruleset {
    return WEAVER;
  }
}
