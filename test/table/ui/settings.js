import { h } from "../apps/dom.js";
import { FormDataExtended } from "../apps/form-data.js";
import { formInput, labelledInput, selectOptions } from "../apps/form-fields.js";
import { changesTo } from "./panel.js";
import { SidebarTab } from "./sidebar.js";
import { addressWith, chooseTheme, preferredTheme, THEMES } from "./theme.js";

const GENERATIONS = [13, 14];

const section = (legend, ...content) => h("fieldset", {}, h("legend", {}, legend), ...content);
const link = (label, key, value) => h("a.button", { href: addressWith(key, value), target: "_blank" }, label);

/** A setting's type is a data field, or a constructor that stands for one. */
function fieldOf({ type, choices, range }) {
  const { BooleanField, NumberField, StringField } = foundry.data.fields;
  if (typeof type === "object") return type;
  if (type === Boolean) return new BooleanField();
  const options = { required: true, ...(choices && { choices }), ...range };
  return type === Number ? new NumberField(options) : new StringField({ ...options, blank: !choices });
}

function settingRow(setting) {
  const { namespace, key, name, hint } = setting;
  const value = game.settings.get(namespace, key);
  const input = formInput(fieldOf(setting), { name: key, value, localize: true });
  input.addEventListener("change", () => {
    game.settings.set(namespace, key, new FormDataExtended(input.form).object[key]);
  });
  return labelledInput(game.i18n.localize(name ?? key), input, hint && game.i18n.localize(hint));
}

/** As in Foundry, a menu's class is made with no arguments, each time that its button is pressed. */
function menuRow({ name, label, hint, type: Menu }) {
  const onclick = () => new Menu().render(true);
  const button = h("button", { type: "button", onclick }, game.i18n.localize(label));
  return labelledInput(game.i18n.localize(name), button, game.i18n.localize(hint));
}

export class Settings extends SidebarTab {
  static HOOKS = changesTo("Setting");
  static DEFAULT_OPTIONS = { id: "settings" };

  async _renderHTML() {
    const settings = [...game.settings.settings.values()].filter(
      ({ namespace, config, scope }) =>
        namespace !== "core" && config && (scope !== "world" || game.user.isGM),
    );
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => !restricted || game.user.isGM);
    const onchange = ({ target }) => {
      chooseTheme(target.value);
      this.render();
    };
    const theme = h(
      "select",
      { name: "theme", onchange },
      selectOptions(THEMES, { selected: preferredTheme() }),
    );
    const users = game.users.map(({ name }) => link(name, "user", name));
    const versions = GENERATIONS.map((generation) => link(`V${generation}`, "foundry", generation));
    return {
      settings: h(
        "form.standard-form.scrollable",
        { onsubmit: (event) => event.preventDefault() },
        section(`${game.system.title} ${game.system.version}`, menus.map(menuRow), settings.map(settingRow)),
        section(
          `Practice table, as V${game.release.generation}`,
          labelledInput("Theme", theme),
          h("p.hint", {}, "Open this world in a new tab, as another user or version."),
          h("div.flexrow", {}, users),
          h("div.flexrow", {}, versions),
        ),
      ),
    };
  }
}
