import { strict } from "../common/strict.js";
import { h, parseHTML } from "./dom.js";

const DELAY_MS = 500;
const GAP = 5;
const SOURCES = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

/** `data-tooltip-text` is text; `data-tooltip` is a key or HTML, and when empty means the aria-label. */
function contentOf(source) {
  const { tooltip, tooltipText, tooltipHtml } = source.dataset;
  if (tooltipText && !tooltipHtml) return tooltipText;
  const html = tooltipHtml || (tooltip && game.i18n.localize(tooltip));
  return html ? parseHTML(foundry.utils.cleanHTML(html)) : source.getAttribute("aria-label");
}

function show(tip, source, content) {
  tip.replaceChildren(content);
  tip.classList.add("active");
  const { left, width, top, bottom } = source.getBoundingClientRect();
  const prefersUp = source.closest("[data-tooltip-direction]")?.dataset.tooltipDirection === "UP";
  const up = prefersUp || bottom + GAP + tip.offsetHeight > innerHeight;
  const centred = left + (width - tip.offsetWidth) / 2;
  tip.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - tip.offsetWidth - GAP))}px`;
  tip.style.top = `${up ? top - GAP - tip.offsetHeight : bottom + GAP}px`;
}

/** Foundry's `game.tooltip`. */
export function activateTooltips() {
  const tip = document.body.appendChild(h("aside.themed.theme-dark", { id: "tooltip", role: "tooltip" }));
  let hovered, timer;
  const manager = {
    element: null,
    activate(element, { text, html } = {}) {
      if (text && html) throw new Error("A tooltip takes text or html, and not both.");
      manager.deactivate();
      const given = typeof html === "string" ? parseHTML(foundry.utils.cleanHTML(html)) : (html ?? text);
      const content = element.isConnected && (given ?? contentOf(element));
      if (!content) return;
      manager.element = element;
      show(tip, element, content);
    },
    deactivate() {
      manager.element = null;
      tip.classList.remove("active");
    },
  };
  const pointAt = (source) => {
    if (source === hovered) return;
    hovered = source;
    clearTimeout(timer);
    manager.deactivate();
    if (source) timer = setTimeout(manager.activate, DELAY_MS, source);
  };
  document.addEventListener("pointerover", (event) => pointAt(event.target.closest(SOURCES)));
  document.addEventListener("pointerdown", () => pointAt(null));
  return strict(manager, "game.tooltip");
}
