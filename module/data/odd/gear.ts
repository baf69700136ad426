import { art } from "../../rules/identity.ts";
import { attack, type AttackArgs } from "../../rules/odd/commands/attack.ts";
import { ODD } from "../../rules/odd/index.ts";
import type { Ruleset } from "../../rules/rule.ts";
import { BelongingModel, type Deed } from "../belonging.ts";
import * as field from "../fields.ts";

type GearSchema = {
  die: field.WholeOrNull;
  blast: field.Toggle;
  automatic: field.Toggle;
  piercing: field.Toggle;
  armor: field.Whole;
  equipped: field.Toggle;
  bulky: field.Toggle;
  petty: field.Toggle;
  notes: field.Notes;
};

export class GearModel extends BelongingModel<GearSchema> {
  static art = art("swap-bag");

  static override defineSchema(): GearSchema {
    return {
      die: field.wholeOrNull({ min: 4, max: 20 }),
      blast: field.toggle(),
      automatic: field.toggle(),
      piercing: field.toggle(),
      armor: field.whole(),
      equipped: field.toggle(true),
      bulky: field.toggle(),
      petty: field.toggle(),
      notes: field.notes(),
    };
  }

  get ruleset(): Ruleset {
    return ODD;
  }

  override get onUse(): Deed | null {
    const { die, blast, automatic, piercing } = this;
    if (!die) return null;
    const args: AttackArgs = { die, blast, automatic, piercing, item: this.parent.id ?? "" };
    return { rule: attack.id, args };
  }
}
