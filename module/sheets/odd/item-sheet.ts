import { ScarModel } from "../../data/odd/scar.ts";
import { partName, scarRow, SCARS } from "../../rules/odd/scars.ts";
import { say } from "../../rules/phrase.ts";
import { BelongingSheet, controlsFor, type ItemView } from "../item-sheet.ts";
import { DIE_OPTIONS } from "./adventurer-sheet.ts";
import { TAGS } from "./adventurer-view.ts";

const SCAR_OPTIONS = SCARS.map((_, index) => ({
  value: index + 1,
  label: say("ODD.Scar.taken", { number: index + 1, name: scarRow(index + 1).name }),
}));

export class OddItemSheet extends BelongingSheet {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["odd"],
  };

  protected view(): ItemView {
    const { item } = this;
    const field = controlsFor(item, "ODD.Field");
    if (item.system instanceof ScarModel) {
      const part = item.system.part ? [say("ODD.Scar.part", { part: partName(item.system) })] : [];
      return {
        summary: [scarRow(item.system.number).text, ...part],
        controls: item.isEmbedded ? [] : [field("number", { options: SCAR_OPTIONS })],
      };
    }
    return {
      controls: [
        field("die", { options: DIE_OPTIONS, blank: say("ODD.Field.noDie") }),
        field("armor"),
        field("equipped"),
        ...TAGS.map((tag) => field(tag, { label: say(`ODD.Tag.${tag}`) })),
      ],
    };
  }
}
