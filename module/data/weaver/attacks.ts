import { art } from "../../rules/identity.ts";
import type { Ruleset } from "../../rules/rule.ts";
import { type AttackData, CARRIED, type Carried } from "../../rules/weaver/cape.ts";
import { attack, type AttackArgs } from "../../rules/weaver/commands/attack.ts";
import { WEAVER } from "../../rules/weaver/index.ts";
import {
  SEVERITIES,
  type Severity,
  type Stat,
  STATS,
  TYPES,
  type WoundType,
} from "../../rules/weaver/terms.ts";
import { BelongingModel, type Deed } from "../belonging.ts";
import * as field from "../fields.ts";

type AttackSchema = {
  stat: field.Choice<Stat>;
  type: field.Choice<WoundType>;
  severity: field.Choice<Severity>;
  modifier: field.Whole;
  penetration: field.Whole;
  damaging: field.Toggle;
  headshot: field.Whole;
  notes: field.Notes;
};

function attackSchema(stat: Stat, type: WoundType): AttackSchema {
  return {
    stat: field.choice(STATS, stat),
    type: field.choice(TYPES, type),
    severity: field.choice(SEVERITIES, "moderate"),
    modifier: field.signedWhole(),
    penetration: field.whole(),
    damaging: field.toggle(),
    headshot: field.whole(0, { min: -100, max: 100 }),
    notes: field.notes(),
  };
}

function attackWith(item: Item.Implementation, data: AttackData): Deed {
  const { stat, type, severity, modifier, penetration, damaging, headshot } = data;
  const args: AttackArgs = {
    stat,
    type,
    severity,
    modifier,
    penetration,
    damaging,
    headshot,
    item: item.id ?? "",
  };
  return { rule: attack.id, args };
}

type WeaponSchema = AttackSchema & {
  carried: field.ChoiceOrNull<Carried>;
  heavy: field.Toggle;
  damaged: field.Toggle;
};

export class WeaponModel extends BelongingModel<WeaponSchema> {
  static art = art("baseball-bat");

  static override defineSchema(): WeaponSchema {
    return {
      ...attackSchema("brawn", "bash"),
      carried: field.choiceOrNull(CARRIED, "right"),
      heavy: field.toggle(),
      damaged: field.toggle(),
    };
  }

  get ruleset(): Ruleset {
    return WEAVER;
  }

  override get onUse(): Deed {
    return attackWith(this.parent, this);
  }
}

export class PowerModel extends BelongingModel<AttackSchema> {
  static art = art("magic-swirl");

  static override defineSchema(): AttackSchema {
    return attackSchema("dexterity", "burn");
  }

  get ruleset(): Ruleset {
    return WEAVER;
  }

  override get onUse(): Deed {
    return attackWith(this.parent, this);
  }
}
