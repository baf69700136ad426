import type { CapeModel } from "../../data/weaver/cape.ts";
import type { Field } from "../../rules/command.ts";
import { say } from "../../rules/phrase.ts";
import type { Cape } from "../../rules/weaver/cape.ts";
import type { AttackArgs } from "../../rules/weaver/commands/attack.ts";
import { check } from "../../rules/weaver/commands/check.ts";
import { statArgument, statName } from "../../rules/weaver/terms.ts";
import { CharacterSheet, owners } from "../character-sheet.ts";
import type { Parts } from "../handlebars.ts";
import { template } from "../templates.ts";
import { capeView } from "./cape-view.ts";
import { attackOptions, checkOptions } from "./options.ts";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

const PARTIALS = [
  ...["identity", "statuses", "actions", "item-buttons", "notes"].map((name) => template(`parts/${name}`)),
  ...["stats", "track", "attacks", "wounds", "costume"].map((name) => template(`weaver/${name}`)),
];

export class CapeSheet extends CharacterSheet<Cape> {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = {
    classes: ["weaver"],
    position: { width: 720, height: 640 },
    actions: {
      check: owners<CapeSheet>((sheet, { dataset }, event) => {
        const stat = statArgument(dataset.stat, "stat");
        const title = say("WEAVER.Check.title", { stat: statName(stat) });
        return sheet.act(event, { rule: check.id, args: { stat } }, { title, controls: checkOptions() });
      }),
    },
  };

  static override PARTS: Parts = {
    sheet: { template: template("weaver/cape"), templates: PARTIALS, scrollable: [".side", ".main"] },
  };

  protected view(cape: Cape): object {
    return capeView(cape, (this.actor.system as CapeModel).toObject().stats);
  }

  protected attackOptions(args: AttackArgs): Field[] {
    return attackOptions(args);
  }

  protected newItem(kind: string): { type: string } {
    return { type: kind };
  }
}

export class ExtraSheet extends CapeSheet {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = {
    classes: ["compact"],
    position: { width: 400, height: 620 },
  };

  static override PARTS: Parts = {
    sheet: { template: template("weaver/extra"), templates: PARTIALS, scrollable: [".main"] },
  };
}
