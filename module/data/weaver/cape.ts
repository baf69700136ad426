import { art, SYSTEM_ID } from "../../rules/identity.ts";
import type { Ruleset } from "../../rules/rule.ts";
import type { Cape, WoundData } from "../../rules/weaver/cape.ts";
import { WEAVER } from "../../rules/weaver/index.ts";
import { AVERAGE, lowered } from "../../rules/weaver/stats.ts";
import { type Severity, type Stat, STATS } from "../../rules/weaver/terms.ts";
import { measureTrack } from "../../rules/weaver/track.ts";
import { CharacterModel, type TokenDefaults } from "../character.ts";
import * as field from "../fields.ts";
import { WoundModel } from "./wound.ts";
import fields = foundry.data.fields;

type CapeSchema = {
  stats: fields.SchemaField<Record<Stat, fields.SchemaField<{ base: field.Whole; power: field.Whole }>>>;
  armor: field.Gauge;
  large: field.Toggle;
  drops: field.Toggle;
  turn: fields.SchemaField<{ count: field.Whole }>;
  lastConfusedAt: field.WholeOrNull;
  notes: field.Notes;
};

interface PreparedStat {
  base: number;
  power: number;
  /** Before wounds. */
  unwounded: number;
  value: number;
  mod: number;
}

export class CapeModel extends CharacterModel<CapeSchema> {
  static art = art("domino-mask");

  declare stats: Record<Stat, PreparedStat>;
  declare wounds: Record<Severity, number>;
  /** Empty slots, and the length of the track. */
  declare health: { value: number; max: number };

  static override defineSchema(): CapeSchema {
    return {
      stats: new fields.SchemaField(
        field.each(STATS, () => new fields.SchemaField({ base: field.whole(AVERAGE), power: field.whole() })),
      ),
      armor: field.gauge(0),
      large: field.toggle(),
      drops: field.toggle(),
      turn: new fields.SchemaField({ count: field.whole() }),
      lastConfusedAt: field.wholeOrNull(),
      notes: field.notes(),
    };
  }

  get ruleset(): Ruleset {
    return WEAVER;
  }

  protected get tokenDefaults(): TokenDefaults {
    return { hero: true, bar: "health" };
  }

  facts(): Cape["facts"] {
    return {
      stats: field.each(STATS, (stat) => {
        const { unwounded, value, mod } = this.stats[stat];
        return { unwounded, bonus: mod - (value - AVERAGE) };
      }),
      dying: game.settings.get(SYSTEM_ID, "dying"),
    };
  }

  /** `value` and `mod` exist before effects apply, so that an effect may name them as well as the pips. */
  override prepareBaseData(): void {
    for (const stat of Object.values(this.stats)) {
      stat.value = stat.unwounded = stat.base + stat.power;
      stat.mod = 0;
    }
  }

  override prepareDerivedData(): void {
    const wounds = this.parent.items.contents.flatMap(
      ({ system }): Pick<WoundData, "severity" | "losses">[] =>
        system instanceof WoundModel ? [system] : [],
    );
    const losses = wounds.flatMap((wound) => wound.losses);
    for (const name of STATS) {
      const stat = this.stats[name];
      const fromEffects = stat.value - stat.unwounded;
      stat.unwounded = Math.max(0, stat.base + stat.power + fromEffects);
      stat.value = lowered(name, stat.unwounded, losses);
      stat.mod += stat.value - AVERAGE;
    }
    const { lesser, moderate, critical, empty, capacity } = measureTrack(this.stats.guts.unwounded, wounds);
    this.wounds = { lesser, moderate, critical };
    this.health = { value: empty, max: capacity };
  }
}

/** The same rules as a cape, on a smaller sheet and an unlinked token. */
export class ExtraModel extends CapeModel {
  static override art = art("hoodie");

  protected override get tokenDefaults(): TokenDefaults {
    return { ...super.tokenDefaults, hero: false };
  }
}
