import { h } from "../apps/dom.js";

const MODES = [
  { label: "Public Roll", rollMode: "publicroll", messageMode: "public", commands: ["pr", "publicroll"] },
  { label: "Private GM Roll", rollMode: "gmroll", messageMode: "gm", commands: ["gmr", "gmroll"] },
  { label: "Blind GM Roll", rollMode: "blindroll", messageMode: "blind", commands: ["br", "blindroll"] },
  { label: "Self Roll", rollMode: "selfroll", messageMode: "self", commands: ["sr", "selfroll"] },
];

/** The name of the core setting, which is also that of `toMessage`'s option. */
const modeKey = () => (game.release.generation >= 14 ? "messageMode" : "rollMode");

export function modePicker() {
  const key = modeKey();
  const current = game.settings.get("core", key);
  return h(
    "select",
    {
      name: key,
      "aria-label": "Roll mode",
      onchange: ({ target }) => game.settings.set("core", key, target.value),
    },
    MODES.map((mode) => h("option", { value: mode[key], selected: mode[key] === current }, mode.label)),
  );
}

async function send(text) {
  const speaker = ChatMessage.getSpeaker();
  if (!text.startsWith("/")) {
    return ChatMessage.create({ speaker, content: foundry.utils.escapeHTML(text).replaceAll("\n", "<br>") });
  }
  const [, command, formula, flavor = ""] = text.match(/^\/(\S*)([^#]*)(?:#(.*))?$/s);
  const mode = MODES.find(({ commands }) => commands.includes(command));
  if (!mode && !["r", "roll"].includes(command)) throw new Error("That is not a chat command. Try /r 1d6.");
  const data = { speaker, flavor: foundry.utils.escapeHTML(flavor.trim()) };
  return Roll.create(formula.trim()).toMessage(data, mode ? { [modeKey()]: mode[modeKey()] } : {});
}

export function chatInput() {
  async function onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const input = event.target;
    const text = input.value.trim();
    input.value = "";
    try {
      if (text) await send(text);
    } catch (error) {
      input.value ||= text;
      ui.notifications.warn(foundry.utils.escapeHTML(error.message));
    }
  }
  return h("textarea", {
    id: "chat-message",
    "aria-label": "Chat",
    placeholder: "A message, or /r 1d6",
    onkeydown,
  });
}
