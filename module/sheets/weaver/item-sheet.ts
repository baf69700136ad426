import { ArmorModel } from "../../data/weaver/armor.ts";
import { PowerModel } from "../../data/weaver/attacks.ts";
import { MarkModel } from "../../data/weaver/mark.ts";
import { WoundModel } from "../../data/weaver/wound.ts";
import type { Field } from "../../rules/command.ts";
import { say } from "../../rules/phrase.ts";
import { CARRIED, MARK_KINDS, QUALITIES } from "../../rules/weaver/cape.ts";
import { CHARTS } from "../../rules/weaver/charts/index.ts";
import {
  DEFENCE_OPTIONS,
  LOCATION_OPTIONS,
  ROW_OPTIONS,
  SEVERITY_OPTIONS,
  STAT_OPTIONS,
  TYPE_OPTIONS,
} from "../../rules/weaver/fields.ts";
import { rowHarm } from "../../rules/weaver/palette.ts";
import { ADDED_STATUSES, statusName } from "../../rules/weaver/statuses.ts";
import { lossName } from "../../rules/weaver/wounds.ts";
import { optionsFrom } from "../../ui/controls.ts";
import { BelongingSheet, controlsFor, type ItemView } from "../item-sheet.ts";
import { rowText } from "./wound-view.ts";

type Make = ReturnType<typeof controlsFor>;

function attackControls(field: Make): Field[] {
  return [
    field("stat", { options: STAT_OPTIONS }),
    field("modifier"),
    field("skill"),
    field("type", { options: TYPE_OPTIONS }),
    field("severity", { options: SEVERITY_OPTIONS }),
    field("penetration"),
    field("damaging"),
    field("headshot"),
    field("ranged"),
    field("multiAttack"),
    field("defence", { options: DEFENCE_OPTIONS, blank: say("WEAVER.Defence.either") }),
    field("defendWith", { options: STAT_OPTIONS, blank: say("WEAVER.Field.usualStat") }),
  ];
}

function powerControls(field: Make): Field[] {
  const none = say("WEAVER.Field.none");
  const charts = [...SEVERITY_OPTIONS, { value: "none", label: say("WEAVER.Field.noChart") }];
  const statuses = ADDED_STATUSES.map((value) => ({ value, label: statusName(value) }));
  return [
    ...attackControls(field),
    field("chart", { options: charts, blank: say("WEAVER.Field.sameChart") }),
    field("status", { options: statuses, blank: none }),
    field("statusTurns"),
    field("lossStat", { options: STAT_OPTIONS, blank: none }),
    field("lossAmount"),
    field("physical"),
    field("refreshes"),
  ];
}

function armorControls(field: Make): Field[] {
  return [
    field("quality", { options: optionsFrom(QUALITIES, "WEAVER.Quality"), blank: say("WEAVER.Field.none") }),
    field("location", { options: LOCATION_OPTIONS, blank: say("WEAVER.Field.wholeBody") }),
    field("pips.value"),
    field("pips.max"),
    field("damaged"),
  ];
}

/** A row shows its text. A whole chart lists its rows. */
function woundSummary(wound: WoundModel): ItemView["summary"] {
  const { type, chart, losses } = wound;
  const text = rowText(wound);
  if (text || !chart) return [...(text ? [text] : []), ...losses.map(lossName)];
  return CHARTS[type][chart].map((row) => {
    const { name, text, when = [] } = rowHarm(type, chart, row);
    return say("WEAVER.Chart.entry", { name, text, when });
  });
}

function woundControls(field: Make, landed: boolean): Field[] {
  const rolled = say(landed ? "WEAVER.Field.none" : "WEAVER.Field.rolled");
  // On a wound that has landed the row has had its say. The card is where it is changed.
  const chart = [
    field("chart", { options: SEVERITY_OPTIONS, blank: say("WEAVER.Field.noChart") }),
    field("row", { options: ROW_OPTIONS, blank: rolled }),
  ];
  return [
    field("type", { options: TYPE_OPTIONS }),
    field("severity", { options: SEVERITY_OPTIONS }),
    field("location", { options: LOCATION_OPTIONS, blank: rolled }),
    ...(landed ? [] : chart),
  ];
}

export class WeaverItemSheet extends BelongingSheet {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["weaver"],
  };

  protected view(): ItemView {
    const { item } = this;
    const field = controlsFor(item, "WEAVER.Field");
    if (item.system instanceof WoundModel) {
      return { summary: woundSummary(item.system), controls: woundControls(field, item.isEmbedded) };
    }
    if (item.system instanceof ArmorModel) return { controls: armorControls(field) };
    if (item.system instanceof PowerModel) return { controls: powerControls(field) };
    if (item.system instanceof MarkModel) {
      const kind = field("kind", { options: optionsFrom(MARK_KINDS, "WEAVER.MarkKind") });
      const location = field("location", { options: LOCATION_OPTIONS, blank: say("WEAVER.Field.none") });
      return { summary: item.system.losses.map(lossName), controls: [kind, location] };
    }
    const carried = field("carried", {
      options: optionsFrom(CARRIED, "WEAVER.Carried"),
      blank: say("WEAVER.Carried.body"),
    });
    return { controls: [...attackControls(field), carried, field("heavy"), field("gun"), field("damaged")] };
  }
}
