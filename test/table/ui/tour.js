import { h, parseHTML } from "../apps/dom.js";
import { Collection } from "../client/collection.js";
import { strict } from "../common/strict.js";

const GAP = 12;

/** Foundry's Tour, as its public types describe it. Progress is not saved. */
export class Tour {
  static activeTour = null;

  #stepIndex = -1;
  #elements = [];

  constructor(config) {
    this.config = structuredClone(config);
  }

  get key() {
    return `${this.config.namespace}.${this.config.id}`;
  }

  get steps() {
    return this.config.steps.filter((step) => !step.restricted || game.user.isGM);
  }

  get currentStep() {
    return this.steps[this.#stepIndex] ?? null;
  }

  get status() {
    return this.#stepIndex === -1 ? "unstarted" : this.currentStep ? "in-progress" : "completed";
  }

  async start() {
    return this.progress(this.currentStep ? this.#stepIndex : 0);
  }

  async next() {
    return this.progress(this.#stepIndex + 1);
  }

  async previous() {
    return this.progress(Math.max(0, this.#stepIndex - 1));
  }

  async reset() {
    this.exit();
    this.#stepIndex = -1;
  }

  exit() {
    for (const element of this.#elements.splice(0)) element.remove();
    if (Tour.activeTour === this) Tour.activeTour = null;
  }

  async progress(stepIndex) {
    if (stepIndex < 0 || stepIndex > this.steps.length) throw new Error(`There is no step ${stepIndex}.`);
    Tour.activeTour?.exit();
    this.#stepIndex = stepIndex;
    if (!this.currentStep) return;
    Tour.activeTour = this;
    this.#draw(this.currentStep);
  }

  #draw({ selector, title, content }) {
    const target = selector && document.querySelector(selector);
    if (selector && !target) throw new Error(`The tour's target "${selector}" does not exist.`);
    const isLast = this.#stepIndex === this.steps.length - 1;
    const next = h("button", { type: "button", onclick: () => this.next() }, isLast ? "Finish" : "Next");
    const box = h(
      "aside.tour.themed.theme-dark",
      { role: "dialog", "aria-label": title, onkeydown: (event) => event.key === "Escape" && this.exit() },
      h("h3", {}, title),
      h("p", {}, parseHTML(content)),
      h(
        "footer",
        {},
        h("span", {}, `Step ${this.#stepIndex + 1} of ${this.steps.length}`),
        h("button", { type: "button", onclick: () => this.exit() }, "Exit"),
        this.#stepIndex > 0 && h("button", { type: "button", onclick: () => this.previous() }, "Back"),
        next,
      ),
    );
    const light = h("div.tour-fadeout");
    document.body.append(light, box);
    this.#elements = [light, box];

    const middle = { left: innerWidth / 2, top: innerHeight / 3, width: 0, height: 0 };
    const { left, top, width, height } = target ? target.getBoundingClientRect() : middle;
    light.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    const centred = left + (width - box.offsetWidth) / 2;
    box.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - box.offsetWidth - GAP))}px`;
    box.style.top = `${top + height + GAP}px`;
    next.focus();
  }
}

Object.setPrototypeOf(Tour.prototype, strict({}, "Tour"));

export class ToursCollection extends Collection {
  register(namespace, id, tour) {
    if (this.has(`${namespace}.${id}`)) throw new Error(`The tour ${namespace}.${id} is registered already.`);
    Object.assign(tour.config, { namespace, id });
    this.set(tour.key, tour);
  }
}
