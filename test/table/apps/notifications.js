import { strict } from "../common/strict.js";
import { h, parseHTML } from "./dom.js";

const LIFETIME_MS = 5000;
const CONSOLE_METHODS = { info: "info", success: "info", warning: "warn", error: "error" };

function translate(message, { localize, format }) {
  if (!format) return localize ? game.i18n.localize(message) : message;
  const escaped = Object.entries(format).map(([key, value]) => [
    key,
    foundry.utils.escapeHTML(String(value)),
  ]);
  return game.i18n.format(message, Object.fromEntries(escaped));
}

export class Notifications {
  #list = document.body.appendChild(h("ol", { id: "notifications", "aria-live": "polite" }));

  /** Foundry shows the message as cleaned HTML, so a name in it has to be escaped by the caller. */
  notify(source, type = "info", options = {}) {
    const message = translate(source instanceof Error ? source.message : String(source), options);
    const remove = () => element.remove();
    const text = h("p", {}, parseHTML(foundry.utils.cleanHTML(message)));
    const element = h(`li.notification.${type}`, { onclick: remove }, text);
    this.#list.append(element);
    if (!options.permanent) setTimeout(remove, LIFETIME_MS);
    if (options.console !== false) console[CONSOLE_METHODS[type]](source instanceof Error ? source : message);
    return { type, message, element, remove };
  }

  info(message, options) {
    return this.notify(message, "info", options);
  }

  success(message, options) {
    return this.notify(message, "success", options);
  }

  warn(message, options) {
    return this.notify(message, "warning", options);
  }

  error(message, options) {
    return this.notify(message, "error", options);
  }

  clear() {
    this.#list.replaceChildren();
  }
}

Object.setPrototypeOf(Notifications.prototype, strict({}, "ui.notifications"));
