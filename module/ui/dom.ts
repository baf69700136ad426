import { words } from "../data/words.ts";
import type { Phrase } from "../rules/phrase.ts";
import { press } from "./press.ts";

// For what is added to Foundry's own windows. Their render hooks do not wait for a template.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string | false | null)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter((child) => child !== false && child !== null));
  return made;
}

export interface ButtonLook {
  label: Phrase;
  /** The name of a Font Awesome icon. */
  icon?: string;
  /** The icon stands alone, and the label is its tooltip. */
  bare?: boolean;
  hint?: Phrase;
  className?: string;
}

export function buttonFor(
  { label, icon, bare, hint, className = "" }: ButtonLook,
  work: (event: MouseEvent) => Promise<unknown> | undefined,
): HTMLButtonElement {
  const picture = icon ? Object.assign(element("i", `fa-solid fa-${icon}`), { inert: true }) : null;
  const button = Object.assign(element("button", className, picture, !bare && words(label)), {
    type: "button",
  });
  if (bare) button.setAttribute("aria-label", words(label));
  if (hint ?? bare) button.dataset.tooltipText = words(hint ?? label);
  button.addEventListener("click", (event) => {
    // The row or the header around it has a click of its own.
    event.stopPropagation();
    button.disabled = true;
    void press(() => work(event)).finally(() => (button.disabled = false));
  });
  return button;
}
