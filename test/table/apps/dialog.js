import { ApplicationV2 } from "./application.js";
import { h, parseHTML } from "./dom.js";
import { FormDataExtended } from "./form-data.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  #onClosed;

  /** Resolves to the pressed button's result, or else its action; to null if the dialog is dismissed. */
  static async wait({ rejectClose = false, close, render, ...options } = {}) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.#onClosed = () => {
        const result = close?.(new Event("close"), dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      };
      dialog
        .render({ force: true })
        .then(() => render?.(new Event("render"), dialog))
        .catch(reject);
    });
  }

  static async prompt({ ok, buttons = [], ...options } = {}) {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...options, buttons: [confirm, ...buttons] });
  }

  static async input({ ok, ...options } = {}) {
    const callback = (event, button) => new FormDataExtended(button.form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  static async confirm({ yes, no, buttons = [], ...options } = {}) {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", callback: () => false, default: true, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }

  _initializeApplicationOptions(options) {
    if (!options.buttons?.length) throw new Error("A dialog needs at least one button.");
    return super._initializeApplicationOptions(options);
  }

  async _renderHTML() {
    const { content = "", buttons } = this.options;
    // An element is trusted, but only its markup is kept.
    const html = typeof content === "string" ? foundry.utils.cleanHTML(content) : content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const onsubmit = (event) => this._onSubmit(event.submitter, event);
    return h(
      "form.dialog-form.standard-form",
      { autocomplete: "off", onsubmit },
      h("div.dialog-content.standard-form", {}, parseHTML(html)),
      h(
        "footer.form-footer",
        {},
        buttons.map((button) => dialogButton(button, button === preferred)),
      ),
    );
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  _insertElement(element) {
    super._insertElement(element);
    // jsdom has no modal dialogs.
    if (this.options.modal && element.showModal) element.showModal();
    else element.setAttribute("open", "");
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      this.close();
    });
  }

  /** A click answers at once, without the browser's own checks of the form. */
  _onClickAction(event, target) {
    if (event.button === 0 && target.closest(".form-footer")) this._onSubmit(target, event);
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const { action, callback } = this.options.buttons.find(({ action }) => action === target.dataset.action);
    const result = (await callback?.(event, target, this)) ?? action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  _onClose() {
    this.#onClosed?.();
  }
}

function dialogButton({ action, label, icon, type = "submit", disabled, class: classes }, autofocus) {
  return h(
    "button",
    { type, class: classes, "data-action": action, disabled, autofocus },
    icon && h("i", { class: icon, inert: true }),
    h("span", {}, game.i18n.localize(label)),
  );
}
