import { strict } from "../common/strict.js";
import { h } from "./dom.js";
import { FormDataExtended } from "./form-data.js";
import { buildWindow, headerControl, placeWindow } from "./frame.js";

/** Every open application, by id. */
export const instances = new Map();

const STATES = Object.freeze({ ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 });
let lastId = 0;
let topLayer = 100;

/** Arrays are joined, plain objects merged, and anything else replaced. */
function mergeOptions(merged, options) {
  for (const [key, value] of Object.entries(options)) {
    if (Array.isArray(value)) merged[key] = [...(merged[key] ?? []), ...value];
    else if (foundry.utils.getType(value) === "Object") merged[key] = mergeOptions({ ...merged[key] }, value);
    else merged[key] = value;
  }
  return merged;
}

export class ApplicationV2 {
  static RENDER_STATES = STATES;
  static TABS = {};
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain() {
    for (let cls = this; cls !== ApplicationV2; cls = Object.getPrototypeOf(cls)) yield cls;
    yield ApplicationV2;
  }

  options;
  position;
  tabGroups = {};
  #element = null;
  #window = {};
  #state = STATES.NONE;
  #queue = Promise.resolve();

  constructor(options = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const defaults = [...this.constructor.inheritanceChain()]
      .reverse()
      .filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"))
      .map((cls) => cls.DEFAULT_OPTIONS);
    return [...defaults, options].reduce(mergeOptions, { uniqueId: String(++lastId) });
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title() {
    return game.i18n.localize(this.options.window.title);
  }

  get element() {
    return this.#element;
  }

  get classList() {
    return this.#element?.classList;
  }

  get form() {
    return this.options.tag === "form" ? this.#element : null;
  }

  get window() {
    return this.#window;
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get state() {
    return this.#state;
  }

  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  get minimized() {
    return this.classList?.contains("minimized") ?? false;
  }

  async render(options = {}, legacyOptions = {}) {
    const request = typeof options === "boolean" ? { ...legacyOptions, force: options } : { ...options };
    return this.#inTurn(() => this.#render(request));
  }

  async close(options = {}) {
    return this.#inTurn(() => this.#close(options));
  }

  /** Renders and closes never overlap, and one that fails does not block the next. */
  async #inTurn(task) {
    const turn = this.#queue.then(task);
    this.#queue = Promise.allSettled([turn]);
    await turn;
    return this;
  }

  async #render(options) {
    options.isFirstRender = !this.#element;
    if (options.isFirstRender && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      return ui.notifications.warn(error.message);
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    await this.#draw(context, options);
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
    await this._postRender(context, options);
  }

  async #draw(context, options) {
    this.#state = STATES.RENDERING;
    let result;
    try {
      result = await this._renderHTML(context, options);
    } catch (cause) {
      this.#state = STATES.ERROR;
      throw new Error(`Application "${this.id}" did not render: ${cause.message}`, { cause });
    }
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(result, this.#window.content ?? this.#element, options);
    if (options.isFirstRender) this._insertElement(this.#element);
    if (this.hasFrame) this._updateFrame(options);
    instances.set(this.id, this);
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    if (options.force && this.hasFrame) {
      this.bringToFront();
      await this.maximize();
    }
    if (options.isFirstRender) this.#element.querySelector("[autofocus]")?.focus();
  }

  async #close(options) {
    if (!this.#element) return;
    await this._preClose(options);
    this.#state = STATES.CLOSING;
    this._tearDown(options);
    this.#state = STATES.CLOSED;
    this._onClose(options);
    this.#callHooks("close");
  }

  #callHooks(event, ...args) {
    for (const { name } of this.constructor.inheritanceChain()) Hooks.callAll(event + name, this, ...args);
  }

  _configureRenderOptions(options) {
    if (options.isFirstRender && this.hasFrame) {
      options.window = {
        title: this.title,
        icon: this.options.window.icon,
        controls: true,
        ...options.window,
      };
    }
    if (typeof options.tab === "string") this.tabGroups[Object.keys(this.constructor.TABS)[0]] = options.tab;
    else Object.assign(this.tabGroups, options.tab);
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  async _renderFrame() {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#window = buildWindow(this, element);
    return element;
  }

  _updateFrame({ window: { title, icon, controls } = {} }) {
    if (title !== undefined) this.#window.title.textContent = title;
    if (icon !== undefined) this.#window.icon.className = `window-icon ${icon || "hidden"}`;
    if (!controls) return;
    const entries = [...this._headerControlsButtons()];
    this.#window.controlsDropdown.replaceChildren(...entries.map(headerControl));
    this.#window.controls.classList.toggle("hidden", !entries.length);
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  *_headerControlsButtons() {
    for (const control of this._getHeaderControls()) {
      const { visible = true } = control;
      if (typeof visible === "function" ? visible.call(this) : visible) yield control;
    }
  }

  _insertElement(element) {
    const prior = document.getElementById(element.id);
    if (prior) prior.replaceWith(element);
    else document.body.append(element);
  }

  _tearDown() {
    this.#element.remove();
    this.#element = null;
    instances.delete(this.id);
  }

  setPosition(position) {
    if (!this.options.window.positioned || !this.#element) return undefined;
    this.position = placeWindow(this.#element, { ...this.position, ...position });
    return this.position;
  }

  bringToFront() {
    this.#element.style.zIndex = this.position.zIndex = ++topLayer;
  }

  async minimize() {
    this.classList.add("minimized");
  }

  async maximize() {
    this.classList.remove("minimized");
  }

  async toggleControls(expanded) {
    this.#window.controlsDropdown.classList.toggle("expanded", expanded);
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepare = (tab) => {
      const active = tab.id === this.tabGroups[group];
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    };
    return Object.fromEntries(tabs.map(prepare));
  }

  changeTab(tab, group, { force = false } = {}) {
    if (this.tabGroups[group] === tab && !force) return;
    const links = [...this.#element.querySelectorAll(`.tabs [data-group="${group}"]`)];
    if (!links.some((link) => link.dataset.tab === tab)) {
      throw new Error(`No element in .tabs has data-group "${group}" and data-tab "${tab}".`);
    }
    for (const element of [...links, ...this.#element.querySelectorAll(`.tab[data-group="${group}"]`)]) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  _attachFrameListeners() {
    const element = this.#element;
    for (const type of ["click", "auxclick"]) element.addEventListener(type, (event) => this.#onClick(event));
    if (this.options.tag !== "form") return;
    element.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return undefined;
    const { action, tab, group } = target.dataset;
    if (action === "toggleControls") return this.toggleControls();
    if (action === "close") return this.close();
    if (action === "tab") return this.changeTab(tab, group, { event });
    if (target.closest(".controls-dropdown")) this.toggleControls(false);
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : entry;
    return buttons.includes(event.button) && handler.call(this, event, target);
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      ui.notifications.error(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options = {}) {
    const { form } = this;
    await this.options.form.handler.call(
      this,
      new Event("submit"),
      form,
      new FormDataExtended(form),
      options,
    );
  }

  // Steps that subclasses fill in, and may call through `super`.
  _canRender() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _onClickAction() {}
}

Object.setPrototypeOf(ApplicationV2.prototype, strict({}, "ApplicationV2"));
