import { GearModel } from "../../data/odd/gear.ts";
import { ScarModel } from "../../data/odd/scar.ts";
import type { Field } from "../../rules/command.ts";
import { DIE_OPTIONS } from "../../rules/odd/adventurer.ts";
import { partName, scarRow, SCARS } from "../../rules/odd/scars.ts";
import { WEAPON_TAGS } from "../../rules/odd/weapons.ts";
import { say } from "../../rules/phrase.ts";
import { BelongingSheet, controlsFor, type ItemView } from "../item-sheet.ts";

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
    if (!(item.system instanceof GearModel)) return { summary: [say("ODD.Fatigue.text")], controls: [] };
    const { die, automatic, jammed } = item.system;
    const tag = (name: string): Field => field(name, { label: say(`ODD.Tag.${name}`) });
    return {
      controls: [
        field("die", { options: DIE_OPTIONS, blank: say("ODD.Field.noDie") }),
        ...(die ? WEAPON_TAGS.map(tag) : []),
        ...(automatic || jammed ? [field("jammed")] : []),
        field("armor"),
        field("belt"),
        field("equipped"),
        tag("bulky"),
        tag("petty"),
      ],
    };
  }
}
