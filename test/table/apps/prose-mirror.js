import { h, iconButton, parseHTML } from "./dom.js";

/** Foundry's rich text field, without the toolbar: raw text in `value`, enriched text as children. */
export class ProseMirrorElement extends HTMLElement {
  #content;
  #button;

  get name() {
    return this.getAttribute("name");
  }

  get value() {
    return this.getAttribute("value") ?? "";
  }

  set value(html) {
    this.setAttribute("value", html);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get disabled() {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
    if (this.#content) this.#setEditing(!this.hasAttribute("toggled"));
  }

  connectedCallback() {
    if (this.#content) return;
    const toggled = this.hasAttribute("toggled");
    const shown = toggled ? [...this.childNodes] : parseHTML(this.value);
    this.#content = h("div.editor-content", { onblur: () => this.#save() }, shown);
    this.#button = iconButton("pen-to-square", "Edit", { class: "toggle", onclick: () => this.#edit() });
    this.classList.add("editor", "prosemirror");
    this.replaceChildren(this.#content, this.#button);
    this.#setEditing(!toggled);
  }

  #setEditing(wanted) {
    const editing = wanted && !this.disabled;
    this.#content.setAttribute("contenteditable", editing);
    this.#button.hidden = editing || this.disabled;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
  }

  #edit() {
    this.#content.replaceChildren(parseHTML(this.value || "<p><br></p>"));
    this.#setEditing(true);
    this.#content.focus();
  }

  #save() {
    if (!this.classList.contains("active")) return;
    const html = this.#content.textContent.trim() ? this.#content.innerHTML : "";
    this.#setEditing(!this.hasAttribute("toggled"));
    if (html !== this.value) this.value = html;
  }
}
