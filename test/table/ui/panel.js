import { ApplicationV2 } from "../apps/application.js";
import { DialogV2 } from "../apps/dialog.js";
import { h } from "../apps/dom.js";

/** The hooks that follow any change to documents of these kinds. */
export const changesTo = (...kinds) =>
  kinds.flatMap((kind) => ["create", "update", "delete"].map((action) => action + kind));

/** Run `callback` after any of the hooks: once for a batch of documents, not once for each. */
export function afterHooks(hooks, callback) {
  let waiting = false;
  const schedule = async () => {
    if (waiting) return;
    waiting = true;
    await Promise.resolve();
    waiting = false;
    callback();
  };
  for (const hook of hooks) Hooks.on(hook, schedule);
}

export const confirmed = (title, question) =>
  DialogV2.confirm({ window: { title }, content: h("div", {}, h("p", {}, question)) });

/**
 * One of the table's own applications. `_renderHTML` returns elements by part name. Only those parts
 * are replaced, so whatever a render hook adds beside them stays, as it would in Foundry.
 */
export class PartsApplication extends ApplicationV2 {
  #parts = {};
  #scrolls = {};

  _replaceHTML(parts, content) {
    for (const [name, element] of Object.entries(parts)) {
      const prior = this.#parts[name];
      // Asking an element how far it has scrolled would make the browser lay the whole page out.
      const scrollTop = this.#scrolls[name];
      element.onscroll = () => (this.#scrolls[name] = element.scrollTop);
      element.dataset.applicationPart = name;
      if (content.contains(prior ?? null)) prior.replaceWith(element);
      else content.append(element);
      if (scrollTop) element.scrollTop = scrollTop;
      this.#parts[name] = element;
    }
  }
}

/** A fixed piece of the screen. It takes the place of the element with its id, and follows HOOKS. */
export class Panel extends PartsApplication {
  static DEFAULT_OPTIONS = { tag: "section", window: { frame: false, positioned: false } };
  static HOOKS = [];

  constructor(options) {
    super(options);
    afterHooks(this.constructor.HOOKS, () => this.render());
  }
}
