import { h } from "../apps/dom.js";
import { setDragData } from "../apps/drag-drop.js";

export const byName = (a, b) => a.name.localeCompare(b.name);

/** A row of a directory or pack, which a click opens and a drag carries. */
export function directoryEntry({ id, name, img }, dragData) {
  return h(
    "li.directory-item.entry.document",
    {
      draggable: "true",
      "data-entry-id": id,
      "data-action": "activateEntry",
      ondragstart: (event) => setDragData(event, dragData),
    },
    img ? h("img.thumbnail", { src: img, alt: "", draggable: "false", loading: "lazy" }) : null,
    h("a.entry-name", {}, name),
  );
}
