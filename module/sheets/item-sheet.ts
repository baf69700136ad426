import { words } from "../data/words.ts";
import type { Field } from "../rules/command.ts";
import type { Phrase } from "../rules/phrase.ts";
import { controlViews } from "../ui/controls.ts";
import { HandlebarsItemSheet, type Parts } from "../ui/handlebars.ts";
import { notesOf } from "./notes.ts";
import { template } from "../ui/templates.ts";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

export interface ItemView {
  /** What the rules say of it. */
  summary?: Phrase[];
  controls: Field[];
}

/** An item's sheet is its rules text, a list of controls, and notes. */
export abstract class BelongingSheet extends HandlebarsItemSheet {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["wns", "wns-sheet", "wns-item"],
    position: { width: 420 },
    form: { submitOnChange: true },
    window: { resizable: true },
  };

  static override PARTS: Parts = {
    item: {
      template: template("item"),
      templates: ["identity", "controls", "notes"].map((name) => template(`parts/${name}`)),
      scrollable: [""],
    },
  };

  protected abstract view(): ItemView;

  protected override async _prepareContext(
    options: Parameters<ItemSheetV2["_prepareContext"]>[0],
  ): Promise<ItemSheetV2.RenderContext> {
    const { item } = this;
    const { summary = [], controls } = this.view();
    return Object.assign(await super._prepareContext(options), {
      summary: summary.map(words),
      controls: controlViews(controls),
      notes: await notesOf(item),
    });
  }

  /** A list's empty choice is stored as null. */
  protected override _processFormData(...args: Parameters<ItemSheetV2["_processFormData"]>): object {
    const data = super._processFormData(...args);
    for (const { name, blank } of this.view().controls) {
      if (blank && foundry.utils.getProperty(data, name) === "") foundry.utils.setProperty(data, name, null);
    }
    return data;
  }
}

/** Makes controls for an item's stored fields, labelled from one stem in `lang/`. */
export function controlsFor(
  item: Item.Implementation,
  stem: string,
): (path: string, rest?: Partial<Field>) => Field {
  const source = item.toObject();
  return (path, rest) => {
    const key = `${stem}.${path.replace(".", "_")}`;
    return {
      name: `system.${path}`,
      label: { key },
      hint: game.i18n.has(`${key}Hint`) ? { key: `${key}Hint` } : undefined,
      value: foundry.utils.getProperty(source, `system.${path}`) as Field["value"],
      ...rest,
    };
  };
}
