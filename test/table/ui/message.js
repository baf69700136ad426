import { classNames, h, icon, parseHTML } from "../apps/dom.js";
import { TextEditor } from "../apps/text-editor.js";

async function renderRolls(message, isPrivate) {
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
}

/** What this user may see of a message. Others' private rolls keep only their author. */
async function visibleParts(message) {
  if (!message.isContentVisible) {
    const alias = message.author?.name ?? "";
    const flavor = `${foundry.utils.escapeHTML(alias)} privately rolled some dice`;
    return { alias, flavor, content: await renderRolls(message, true), whisperTo: "" };
  }
  const hasMarkup = parseHTML(message.content).childElementCount > 0;
  return {
    alias: message.alias,
    flavor: message.flavor,
    content:
      message.isRoll && !hasMarkup
        ? await renderRolls(message, false)
        : await TextEditor.enrichHTML(message.content, { secrets: game.user.isGM }),
    whisperTo: message.whisper.map((id) => game.users.get(id)?.name).join(", "),
  };
}

/** A fresh element for a message, each time that it is asked for. */
export async function renderMessage(message, { canDelete = game.user.isGM } = {}) {
  const { alias, flavor, content, whisperTo } = await visibleParts(message);
  const isWhisper = message.whisper.length;
  const cssClass = classNames({ whisper: isWhisper, blind: message.blind });
  const time = new Date(message.timestamp).toLocaleTimeString([], { timeStyle: "short" });
  const element = h(
    "li.chat-message.message.flexcol",
    { class: cssClass, "data-message-id": message.id },
    h(
      "header.message-header.flexrow",
      {},
      h("h4.message-sender", {}, alias),
      h(
        "span.message-metadata",
        {},
        h("time.message-timestamp", {}, time),
        canDelete &&
          h("a.message-delete", { "aria-label": "Delete", "data-action": "deleteMessage" }, icon("trash")),
      ),
      whisperTo ? h("span.whisper-to", {}, `To: ${whisperTo}`) : null,
      flavor ? h("span.flavor-text", {}, parseHTML(flavor)) : null,
    ),
    h("div.message-content", {}, parseHTML(content)),
  );
  Hooks.callAll("renderChatMessageHTML", message, element, {
    message: { ...message.toObject(), flavor, content },
    user: game.user,
    author: message.author,
    alias,
    cssClass,
    isWhisper,
    canDelete,
    whisperTo,
  });
  return element;
}
