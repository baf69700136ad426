import { art, SYSTEM_ID } from "../../rules/identity.ts";
import { ABILITIES, type Ability, type Adventurer } from "../../rules/odd/adventurer.ts";
import { ODD } from "../../rules/odd/index.ts";
import { sum } from "../../rules/procedure.ts";
import type { Ruleset } from "../../rules/rule.ts";
import { CharacterModel, type TokenDefaults } from "../character.ts";
import * as field from "../fields.ts";
import { GearModel } from "./gear.ts";
import fields = foundry.data.fields;

/** The most Armor that a character can have, where the setting asks for a cap. */
export const ARMOR_CAP = 3;

type AdventurerSchema = {
  abilities: fields.SchemaField<Record<Ability, field.Gauge>>;
  hp: field.Gauge;
  armor: fields.SchemaField<{ base: field.Whole }>;
  notes: field.Notes;
};

export class AdventurerModel extends CharacterModel<AdventurerSchema> {
  static art = art("cowled");

  declare armor: { base: number; value: number };

  static override defineSchema(): AdventurerSchema {
    return {
      abilities: new fields.SchemaField(field.each(ABILITIES, () => field.gauge(10))),
      hp: field.gauge(3),
      armor: new fields.SchemaField({ base: field.whole() }),
      notes: field.notes(),
    };
  }

  get ruleset(): Ruleset {
    return ODD;
  }

  protected get tokenDefaults(): TokenDefaults {
    return { hero: true, bar: "hp" };
  }

  facts(): Adventurer["facts"] {
    return { armor: this.armor.value, takesScars: true };
  }

  /** `armor.value` exists before effects apply, so that an effect may add to it. */
  override prepareBaseData(): void {
    this.armor.value = 0;
  }

  override prepareDerivedData(): void {
    const worn = this.parent.items.map(({ system }) =>
      system instanceof GearModel && system.equipped ? system.armor : 0,
    );
    const total = Math.max(0, this.armor.value + this.armor.base + sum(worn));
    this.armor.value = game.settings.get(SYSTEM_ID, "capArmor") ? Math.min(total, ARMOR_CAP) : total;
  }
}

export class FoeModel extends AdventurerModel {
  static override art = art("bandit");

  protected override get tokenDefaults(): TokenDefaults {
    return { ...super.tokenDefaults, hero: false };
  }

  override facts(): Adventurer["facts"] {
    return { ...super.facts(), takesScars: game.settings.get(SYSTEM_ID, "foeScars") };
  }
}
