// Foundry draws a sheet afresh on every update, whoever made it. This keeps the user's place through that.

type State = Record<string, unknown>;

/** As much of a Handlebars application as this needs. */
interface Drawn {
  readonly parts: Record<string, HTMLElement | undefined>;
  _replaceHTML(rendered: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: State): void;
  _syncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: State): void;
}

export type DrawnClass = new (...args: never[]) => Drawn;

const FIELD = 'input[name]:is([type="text"], [type="number"]):focus';
const EDITOR = "prose-mirror.active";
const PRESSABLE = 'button, summary, [role="button"]';

function lineage(element: Element, root: Element): Element[] {
  return element === root || !element.parentElement
    ? [element]
    : [...lineage(element.parentElement, root), element];
}

/**
 * Replaces all of `prior` with `fresh` but for one field and its ancestors. The field never leaves the page, so
 * its text, caret and pending change event all stand. False if the fresh drawing has no such field.
 */
function graftAround(field: Element, prior: Element, fresh: Element, keepValue: boolean): boolean {
  const twin = fresh.querySelector(`${field.localName}[name="${field.getAttribute("name")}"]`);
  const [olds, news] = [lineage(field, prior), twin ? lineage(twin, fresh) : []];
  if (!twin || olds.length !== news.length) return false;

  for (const [depth, parent] of olds.slice(0, -1).entries()) {
    const [kept, source, skipped] = [olds[depth + 1], news[depth], news[depth + 1]];
    if (!kept || !source || !skipped) continue;
    const siblings = [...source.childNodes];
    for (const node of [...parent.childNodes]) if (node !== kept) node.remove();
    kept.before(...siblings.slice(0, siblings.indexOf(skipped)));
    kept.after(...siblings.slice(siblings.indexOf(skipped) + 1));
    parent.className = source.className;
  }
  const [input, { value }] = [field as HTMLInputElement, twin as HTMLInputElement];
  if (!keepValue && input.value !== value) input.value = value;
  return true;
}

/** Foundry finds a field again by its name, and has no way to find a button. */
function signature(button: HTMLElement): string {
  const data = Object.entries(button.dataset).filter(([key]) => !key.startsWith("tooltip"));
  return JSON.stringify([data, button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId]);
}

/** Makes a Handlebars application keep what is being typed, and the keyboard's place, when it is drawn again. */
export function keepingFocus(Base: DrawnClass): DrawnClass {
  return class extends Base {
    /** The field that holds text which has not been saved. */
    #typing: EventTarget | null = null;
    #watched: HTMLElement | null = null;

    #watch(content: HTMLElement): void {
      if (this.#watched === content) return;
      this.#watched = content;
      content.addEventListener("input", ({ target }) => (this.#typing = target));
      content.addEventListener("change", () => (this.#typing = null));
      content.addEventListener("keydown", (event) => {
        const target = event.target as HTMLElement;
        if (!target.matches('[role="button"]') || (event.key !== "Enter" && event.key !== " ")) return;
        event.preventDefault();
        event.stopPropagation();
        target.click();
      });
    }

    #graft(id: string, fresh: HTMLElement): boolean {
      const prior = this.parts[id];
      const field = prior?.isConnected && (prior.querySelector(FIELD) ?? prior.querySelector(EDITOR));
      if (!field) return false;
      const state = {};
      this._preSyncPartState(id, fresh, prior, state);
      if (!graftAround(field, prior, fresh, field === this.#typing || field.matches(EDITOR))) return false;
      this._syncPartState(id, prior, prior, state);
      return true;
    }

    override _replaceHTML(
      rendered: Record<string, HTMLElement>,
      content: HTMLElement,
      options: object,
    ): void {
      this.#watch(content);
      const pressables = (): HTMLElement[] => [...content.querySelectorAll<HTMLElement>(PRESSABLE)];
      const focused = pressables().find((each) => each === content.ownerDocument.activeElement);
      const rest = Object.entries(rendered).filter(([id, fresh]) => !this.#graft(id, fresh));
      const wanted = focused && signature(focused);
      super._replaceHTML(Object.fromEntries(rest), content, options);
      if (!focused || focused.isConnected) return;
      pressables()
        .find((each) => signature(each) === wanted)
        ?.focus({ preventScroll: true });
    }
  };
}
