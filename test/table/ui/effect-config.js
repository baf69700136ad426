import { DocumentSheetV2 } from "../apps/document-sheet.js";
import { h } from "../apps/dom.js";
import { labelledInput, selectOptions } from "../apps/form-fields.js";

/** V13's modes, in order. V14 names them instead of numbering them. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const shape = () =>
  game.release.generation >= 14
    ? {
        path: "system.changes",
        modeKey: "type",
        modes: Object.fromEntries(MODES.map((mode) => [mode, mode])),
        add: "add",
      }
    : { path: "changes", modeKey: "mode", modes: MODES, add: MODES.indexOf("add") };

/** Enough of Foundry's effect sheet to try a user's own effect. The last row is blank, for a new change. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    position: { width: 560 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  async _renderHTML({ source }) {
    const { path, modeKey, modes, add } = shape();
    const row = ({ key, value, [modeKey]: mode = add }, index) =>
      h(
        "div.form-fields",
        {},
        h("input", {
          name: `rows.${index}.key`,
          value: key,
          "aria-label": "Attribute key",
          placeholder: "system.…",
        }),
        h(
          "select",
          { name: `rows.${index}.${modeKey}`, "aria-label": "Mode" },
          selectOptions(modes, { selected: mode }),
        ),
        h("input", { name: `rows.${index}.value`, value, "aria-label": "Value", placeholder: "Value" }),
      );
    return [
      labelledInput("Name", h("input", { type: "text", name: "name", value: source.name, required: true })),
      labelledInput(
        "Suspended",
        h("input", { type: "checkbox", name: "disabled", checked: source.disabled }),
      ),
      ...[...foundry.utils.getProperty(source, path), {}].map(row),
      h("footer.form-footer", {}, h("button", { type: "submit" }, "Submit Changes")),
    ];
  }

  _replaceHTML(elements, content) {
    content.replaceChildren(...elements);
  }

  _processFormData(event, form, formData) {
    const { rows, ...data } = super._processFormData(event, form, formData);
    foundry.utils.setProperty(
      data,
      shape().path,
      Object.values(rows).filter(({ key }) => key),
    );
    return data;
  }
}
