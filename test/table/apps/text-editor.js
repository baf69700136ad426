import { h, icon, parseHTML } from "./dom.js";
import { getDragEventData, setDragData } from "./drag-drop.js";

const UUID_LINK = /@UUID\[([^\]]+)\](?:\{([^}]+)\})?/g;

async function contentLink([, uuid, label]) {
  const doc = await fromUuid(uuid).catch(() => null);
  if (!doc) return h("a.content-link.broken", {}, icon("link-slash"), label ?? uuid);
  const data = { draggable: "true", "data-link": true, "data-uuid": uuid, "data-type": doc.documentName };
  return h("a.content-link", data, icon("suitcase"), label ?? doc.name);
}

function textNodes(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

/** Only text is searched, so a match inside an attribute is left alone. */
async function replaceMatches(root, { id, pattern, enricher, onRender }, options) {
  for (const node of textNodes(root)) {
    // Last first, so that the earlier offsets stay true.
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const replacement = await enricher(match, options);
      if (!replacement) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(
        id && onRender ? h("enriched-content", { enricher: id }, replacement) : replacement,
      );
    }
  }
}

/** Enriched text is a string, so an enricher's listeners are added only once it is on the page. */
export class EnrichedContentElement extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export const TextEditor = {
  get implementation() {
    return this;
  },

  getDragEventData,

  async enrichHTML(content, options = {}) {
    const { secrets = false, documents = true, custom = true } = options;
    const root = parseHTML(content ?? "");
    if (!secrets)
      for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (documents) await replaceMatches(root, { pattern: UUID_LINK, enricher: contentLink }, options);
    if (custom) for (const entry of CONFIG.TextEditor.enrichers) await replaceMatches(root, entry, options);
    const template = h("template");
    template.content.append(root);
    return template.innerHTML;
  },
};

export function activateContentLinks() {
  const linkOf = ({ target }) => target.closest?.("a[data-link]")?.dataset;
  document.addEventListener("click", async (event) => {
    const link = linkOf(event);
    if (link) (await fromUuid(link.uuid))?.sheet.render({ force: true });
  });
  document.addEventListener("dragstart", (event) => {
    const link = linkOf(event);
    if (link) setDragData(event, { type: link.type, uuid: link.uuid });
  });
}
