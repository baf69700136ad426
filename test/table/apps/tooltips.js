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

function show(tip, source) {
  const content = source.isConnected && contentOf(source);
  if (!content) return;
  tip.replaceChildren(content);
  tip.classList.add("active");
  const { left, width, top, bottom } = source.getBoundingClientRect();
  const prefersUp = source.closest("[data-tooltip-direction]")?.dataset.tooltipDirection === "UP";
  const up = prefersUp || bottom + GAP + tip.offsetHeight > innerHeight;
  const centred = left + (width - tip.offsetWidth) / 2;
  tip.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - tip.offsetWidth - GAP))}px`;
  tip.style.top = `${up ? top - GAP - tip.offsetHeight : bottom + GAP}px`;
}

export function activateTooltips() {
  const tip = document.body.appendChild(h("aside.themed.theme-dark", { id: "tooltip", role: "tooltip" }));
  let current, timer;
  const pointAt = (source) => {
    if (source === current) return;
    current = source;
    clearTimeout(timer);
    tip.classList.remove("active");
    if (source) timer = setTimeout(show, DELAY_MS, tip, source);
  };
  document.addEventListener("pointerover", (event) => pointAt(event.target.closest(SOURCES)));
  document.addEventListener("pointerdown", () => pointAt(null));
}
