import { command } from "../../actions/send.ts";
import type { AdventurerModel } from "../../data/odd/adventurer.ts";
import type { Field } from "../../rules/command.ts";
import { art } from "../../rules/identity.ts";
import { type Adventurer, DAMAGE_DICE } from "../../rules/odd/adventurer.ts";
import type { AttackArgs } from "../../rules/odd/commands/attack.ts";
import { save } from "../../rules/odd/commands/save.ts";
import { say } from "../../rules/phrase.ts";
import { CharacterSheet, owners } from "../character-sheet.ts";
import type { Parts } from "../handlebars.ts";
import { template } from "../templates.ts";
import { adventurerView } from "./adventurer-view.ts";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

export const DIE_OPTIONS = DAMAGE_DICE.map((value) => ({
  value,
  label: say("WNS.Card.die", { faces: value }),
}));

const NEW_GEAR: Record<string, { system: object; img: string }> = {
  weapon: { system: { die: 6 }, img: art("broadsword") },
  armor: { system: { armor: 1 }, img: art("leather-vest") },
};

const PARTIALS = [
  ...["identity", "statuses", "actions", "item-buttons", "notes"].map((name) => template(`parts/${name}`)),
  ...["scores", "gear", "scars"].map((name) => template(`odd/${name}`)),
];

export class AdventurerSheet extends CharacterSheet<Adventurer> {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = {
    classes: ["odd"],
    position: { width: 560, height: 640 },
    actions: {
      save: owners((sheet, { dataset }) =>
        command({ rule: save.id, args: { ability: dataset.ability } }, sheet.actor),
      ),
    },
  };

  static override PARTS: Parts = {
    sheet: { template: template("odd/adventurer"), templates: PARTIALS, scrollable: [".main"] },
  };

  protected view(adventurer: Adventurer): object {
    return adventurerView(adventurer, (this.actor.system as AdventurerModel).toObject());
  }

  protected attackOptions(args: AttackArgs): Field[] {
    const tags = ["impaired", "enhanced", "blast", "automatic", "piercing"] as const;
    return [
      { name: "die", label: say("ODD.Field.die"), value: args.die, options: DIE_OPTIONS },
      ...tags.map((name) => ({ name, label: say(`ODD.Tag.${name}`), value: args[name] ?? false })),
    ];
  }

  protected newItem(kind: string): { type: string } {
    return { type: "gear", ...NEW_GEAR[kind] };
  }
}

export class FoeSheet extends AdventurerSheet {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = {
    classes: ["compact"],
    position: { width: 380, height: 480 },
  };
}
