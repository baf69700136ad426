import type { Ruleset } from "../../rules/rule.ts";
import { type Loss, LOSS_KINDS, type Recovery, RECOVERY_KINDS } from "../../rules/weaver/cape.ts";
import { CHART_ART } from "../../rules/weaver/chart-art.ts";
import { wound, type WoundArgs } from "../../rules/weaver/commands/wound.ts";
import { WEAVER } from "../../rules/weaver/index.ts";
import * as terms from "../../rules/weaver/terms.ts";
import { BelongingModel, type Deed } from "../belonging.ts";
import * as field from "../fields.ts";
import fields = foundry.data.fields;

const OPTIONAL = { required: true, nullable: true, initial: null } as const;

type WoundSchema = {
  type: field.Choice<terms.WoundType>;
  severity: field.Choice<terms.Severity>;
  chart: field.ChoiceOrNull<terms.Severity>;
  row: field.WholeOrNull;
  location: field.ChoiceOrNull<terms.Location>;
  side: field.ChoiceOrNull<terms.Side>;
  losses: fields.ArrayField<
    fields.SchemaField<{
      stat: field.Choice<terms.Stat>;
      amount: field.Whole;
      kind: field.Choice<Loss["kind"]>;
    }>
  >;
  taken: fields.SchemaField<
    { time: field.Whole; combat: field.TextOrNull; round: field.Whole },
    typeof OPTIONAL
  >;
  healsAt: field.WholeOrNull;
  endsTurn: field.WholeOrNull;
  untilAwake: field.Toggle;
  pastLimit: field.Toggle;
  recovery: fields.SchemaField<
    { kind: field.Choice<Recovery["kind"]>; dueAt: field.WholeOrNull; failures: field.Whole },
    typeof OPTIONAL
  >;
  notes: field.Notes;
};

/** On an actor, one wound on the track. Elsewhere, a row or a whole chart that is waiting to be dropped. */
export class WoundModel extends BelongingModel<WoundSchema> {
  static art = CHART_ART.cut.moderate;

  static override defineSchema(): WoundSchema {
    return {
      type: field.choice(terms.TYPES, "bash"),
      severity: field.choice(terms.SEVERITIES, "lesser"),
      chart: field.choiceOrNull(terms.SEVERITIES),
      row: field.wholeOrNull({ min: 1, max: 4 }),
      location: field.choiceOrNull(terms.LOCATIONS),
      side: field.choiceOrNull(terms.SIDES),
      losses: new fields.ArrayField(
        new fields.SchemaField({
          stat: field.choice(terms.STATS, "brawn"),
          amount: field.whole(1),
          kind: field.choice(LOSS_KINDS, "reduced"),
        }),
      ),
      taken: new fields.SchemaField(
        { time: field.signedWhole(), combat: field.textOrNull(), round: field.whole() },
        OPTIONAL,
      ),
      healsAt: field.wholeOrNull(),
      endsTurn: field.wholeOrNull(),
      untilAwake: field.toggle(),
      pastLimit: field.toggle(),
      recovery: new fields.SchemaField(
        {
          kind: field.choice(RECOVERY_KINDS, "lasting"),
          dueAt: field.wholeOrNull(),
          failures: field.whole(),
        },
        OPTIONAL,
      ),
      notes: field.notes(),
    };
  }

  get ruleset(): Ruleset {
    return WEAVER;
  }

  override get onDrop(): Deed {
    const { type, chart, row, location } = this;
    // A row such as Gouge has changed the severity of a wound that landed, and would do so again.
    const severity = (this.taken && chart) ?? this.severity;
    const args: WoundArgs = {
      type,
      severity,
      chart: chart === severity ? undefined : (chart ?? "none"),
      row: row ?? undefined,
      location: location ?? undefined,
    };
    return { rule: wound.id, args };
  }
}
