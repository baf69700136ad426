import { h } from "../apps/dom.js";
import { lacks, strict } from "../common/strict.js";

const CORE_TOOLS = ["select", "target"];

/** The buttons that packages add to the token controls. Controls and tools are records, keyed by name. */
export function packageTools() {
  const tools = Object.fromEntries(CORE_TOOLS.map((name, index) => [name, { name, order: index + 1 }]));
  Hooks.callAll("getSceneControlButtons", strict({ tokens: { name: "tokens", tools } }, "controls"));
  return Object.values(tools)
    .filter(({ name, visible = true }) => visible && !CORE_TOOLS.includes(name))
    .sort((a, b) => a.order - b.order)
    .map(({ name, title, icon, button, onChange }) => {
      if (!button) throw lacks("scene tools other than buttons");
      const label = game.i18n.localize(title);
      const attributes = {
        type: "button",
        "data-button": name,
        "aria-label": label,
        "data-tooltip-text": label,
      };
      const onclick = (event) => onChange?.(event, true);
      return h("button", { ...attributes, class: `ui-control icon ${icon}`, onclick });
    });
}
