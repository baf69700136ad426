import { SchemaField } from "../common/fields.js";
import { getProperty, mergeObject } from "../common/utils.js";

/** The few core strings that systems commonly borrow. */
const CORE = {
  Yes: "Yes",
  No: "No",
  None: "None",
  Cancel: "Cancel",
  Close: "Close",
  Confirm: "Confirm",
  Name: "Name",
};

export class Localization {
  lang = "en";
  translations = { ...CORE };

  async initialize() {
    for (const { path } of game.system.languages.filter(({ lang }) => lang === this.lang)) {
      const response = await fetch(`/systems/${game.system.id}/${path}`);
      if (!response.ok) throw new Error(`The zip lacks the language file ${path}.`);
      mergeObject(this.translations, await response.json());
    }
  }

  has(key) {
    return typeof getProperty(this.translations, key) === "string";
  }

  /** Only V14 fills in `data` here. */
  localize(key, data) {
    if (data && game.release.generation >= 14) return this.format(key, data);
    return this.has(key) ? getProperty(this.translations, key) : key;
  }

  format(key, data = {}) {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name) => data[name]);
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  /** Labels a model's fields from `<prefix>.FIELDS.<path>`. Later prefixes win. */
  static localizeDataModel(model, { prefixes = model.LOCALIZATION_PREFIXES } = {}) {
    const label = (field, path) => {
      for (const prefix of prefixes) {
        for (const text of ["label", "hint"]) {
          const key = [prefix, "FIELDS", ...path, text].join(".");
          if (game.i18n.has(key)) field[text] = game.i18n.localize(key);
        }
      }
      const inner = field instanceof SchemaField ? field.values() : [field.element ?? []].flat();
      for (const child of inner) label(child, [...path, child.name]);
    };
    label(model.schema, []);
  }
}
