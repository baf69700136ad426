import { patch } from "./patch.ts";

// Foundry replaces all of a sheet on every update, whoever made it. That costs several frames, reloads each
// picture and loses the user's place, so a part that is in the page already is patched instead.

/** As much of a Handlebars application as this needs. */
interface Drawn {
  readonly parts: Record<string, HTMLElement | undefined>;
  _replaceHTML(rendered: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
}

export type DrawnClass = new (...args: never[]) => Drawn;

const PRESSABLE = 'button, summary, [role="button"]';

/** The field with the caret, and editors that are open or whose pen is being pressed. */
const IN_USE = "input[name]:focus, prose-mirror.active, prose-mirror:active";

/** Foundry finds a field again by its name, and has no way to find a button. */
function signature(button: HTMLElement): string {
  const data = Object.entries(button.dataset).filter(([key]) => !key.startsWith("tooltip"));
  return JSON.stringify([data, button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId]);
}

/** A field that has been edited no longer follows its attributes. */
function resetFields(part: HTMLElement, typing: Element | undefined): void {
  for (const field of part.querySelectorAll<HTMLInputElement>("input, textarea")) {
    if (field.matches('[type="checkbox"], [type="radio"]')) field.checked = field.defaultChecked;
    else if (field !== typing && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
  for (const option of part.querySelectorAll("option")) option.selected = option.defaultSelected;
}

/**
 * Makes a Handlebars application draw only what has changed. Elements outlive a drawing, as they do when Foundry
 * draws some parts and not others, so a listener that `_onRender` sets must be safe to set twice.
 */
export function patching(Base: DrawnClass): DrawnClass {
  return class extends Base {
    /** The field that holds text which has not been saved, and the value that it was drawn with. */
    #typing: { field: HTMLInputElement; drawn: string } | null = null;
    #watched: HTMLElement | null = null;

    /** Typing that is deleted again fires no change, and the field may have missed a drawing meanwhile. */
    #abandonTyping(): void {
      if (!this.#typing) return;
      const { field, drawn } = this.#typing;
      // A field keeps the caret while the user is in another window.
      if (field === field.ownerDocument.activeElement) return;
      if (field.defaultValue !== drawn) field.value = field.defaultValue;
      this.#typing = null;
    }

    #watch(content: HTMLElement): void {
      if (this.#watched === content) return;
      this.#watched = content;
      content.addEventListener("input", ({ target }) => {
        const field = target as HTMLInputElement;
        if (this.#typing?.field !== field) this.#typing = { field, drawn: field.defaultValue };
      });
      content.addEventListener("change", () => (this.#typing = null));
      content.addEventListener("focusout", () => this.#abandonTyping());
      content.addEventListener("keydown", (event) => {
        const target = event.target as HTMLElement;
        if (!target.matches('[role="button"]') || (event.key !== "Enter" && event.key !== " ")) return;
        event.preventDefault();
        event.stopPropagation();
        target.click();
      });
    }

    #patch(id: string, fresh: HTMLElement): boolean {
      const part = this.parts[id];
      if (!part?.isConnected) return false;
      // Foundry sets this after each drawing. Without it, no row would equal the one that is there.
      const draggable = part.querySelector(".draggable")?.getAttribute("draggable");
      if (draggable)
        for (const row of fresh.querySelectorAll(".draggable")) row.setAttribute("draggable", draggable);
      patch(part, fresh, part.querySelectorAll(IN_USE));
      resetFields(part, this.#typing?.field);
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
      const wanted = focused && signature(focused);
      const rest = Object.entries(rendered).filter(([id, fresh]) => !this.#patch(id, fresh));
      super._replaceHTML(Object.fromEntries(rest), content, options);
      if (!focused || focused.isConnected) return;
      pressables()
        .find((each) => signature(each) === wanted)
        ?.focus({ preventScroll: true });
    }
  };
}
