import { h, iconButton } from "../apps/dom.js";
import { chatInput, modePicker } from "./chat-input.js";
import { attachContextMenu } from "./context-menu.js";
import { changesTo, confirmed, PartsApplication } from "./panel.js";
import { SidebarTab } from "./sidebar.js";

/** Foundry keeps chat light in both themes: https://github.com/foundryvtt/foundryvtt/issues/14643 */
const ALWAYS_LIGHT = ["themed", "theme-light"];

const messageAt = (element) => game.messages.get(element.closest("[data-message-id]").dataset.messageId);
const expandRoll = (event, target) => target.classList.toggle("expanded");

class ChatPopout extends PartsApplication {
  static DEFAULT_OPTIONS = {
    classes: ["chat-popout", ...ALWAYS_LIGHT],
    position: { width: 300 },
    actions: { expandRoll },
  };

  static idFor = (message) => `chat-popout-${message.id}`;

  static of = (message) => foundry.applications.instances.get(ChatPopout.idFor(message));

  constructor(message) {
    super({ id: ChatPopout.idFor(message), window: { title: "Chat Message" }, message });
  }

  async _renderHTML() {
    return { message: await this.options.message.renderHTML({ canDelete: false }) };
  }
}

export class ChatLog extends SidebarTab {
  static DEFAULT_OPTIONS = {
    id: "chat",
    classes: ["chat-sidebar"],
    actions: { expandRoll, flush, deleteMessage: (event, target) => messageAt(target).delete() },
  };

  #log = h("ol.chat-log.plain", { class: ALWAYS_LIGHT.join(" ") });
  #scroller = h("div.chat-scroll", {}, this.#log);
  #cards = new Map();
  #queue = Promise.resolve();

  async _renderHTML() {
    const flushButton = game.user.isGM && iconButton("trash", "Clear Chat Log", { "data-action": "flush" });
    return {
      log: this.#scroller,
      input: h("div.chat-form", {}, h("div.chat-controls", {}, modePicker(), flushButton), chatInput()),
    };
  }

  async _onFirstRender() {
    const popOut = (message) => (ChatPopout.of(message) ?? new ChatPopout(message)).render({ force: true });
    const entries = [
      {
        label: "Pop Out Message",
        icon: "up-right-from-square",
        onClick: (event, li) => popOut(messageAt(li)),
      },
      {
        label: "Delete",
        icon: "trash",
        visible: (li) => messageAt(li).canUserModify(game.user, "delete"),
        onClick: (event, li) => messageAt(li).delete(),
      },
    ];
    attachContextMenu(this, ".chat-message", entries, "getChatMessageContextOptions");
    for (const hook of changesTo("ChatMessage")) Hooks.on(hook, (message) => this.updateMessage(message));
    const latest = game.messages.contents.slice(-CONFIG.ChatMessage.batchSize);
    await Promise.allSettled(latest.map((message) => this.updateMessage(message)));
  }

  /** Bring a message's card up to date. Cards take turns, so a slow render cannot overtake a later one. */
  async updateMessage(message) {
    const turn = this.#queue.then(() => this.#refresh(message));
    this.#queue = Promise.allSettled([turn]);
    await turn;
  }

  scrollBottom() {
    this.#scroller.scrollTop = 0;
  }

  async #refresh(message) {
    const prior = this.#cards.get(message.id);
    if (!game.messages.has(message.id) || !message.visible) {
      prior?.remove();
      this.#cards.delete(message.id);
      await ChatPopout.of(message)?.close();
      return;
    }
    const card = await message.renderHTML();
    if (prior) prior.replaceWith(card);
    else this.#log.insertBefore(card, this.#cardAfter(message));
    this.#cards.set(message.id, card);
    if (!prior && message.isAuthor) this.scrollBottom();
    await ChatPopout.of(message)?.render();
  }

  #cardAfter(message) {
    const ids = [...game.messages.keys()];
    const next = ids.slice(ids.indexOf(message.id) + 1).find((id) => this.#cards.has(id));
    return this.#cards.get(next) ?? null;
  }
}

async function flush() {
  if (!(await confirmed("Clear Chat Log", "Delete every message?"))) return;
  await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
}
