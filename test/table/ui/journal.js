import { DocumentSheetV2 } from "../apps/document-sheet.js";
import { h, parseHTML } from "../apps/dom.js";
import { TextEditor } from "../apps/text-editor.js";
import { byName, directoryEntry } from "./directory.js";
import { changesTo } from "./panel.js";
import { SidebarTab } from "./sidebar.js";

/** Shows all of an entry's pages, one under the other. It has no editor. */
export class JournalSheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet"],
    position: { width: 680, height: 640 },
    window: { icon: "fa-solid fa-book-open", resizable: true },
  };

  get title() {
    return this.document.name;
  }

  _renderHTML() {
    const { pages, isOwner: secrets } = this.document;
    const page = async ({ name, title, text }) =>
      h(
        "article.journal-entry-page",
        {},
        title.show && h(`h${title.level}`, {}, name),
        h(
          "section.journal-page-content",
          {},
          parseHTML(await TextEditor.enrichHTML(text.content, { secrets })),
        ),
      );
    return Promise.all(pages.contents.sort((a, b) => a.sort - b.sort).map(page));
  }

  _replaceHTML(pages, content) {
    content.replaceChildren(h("div.journal-entry-pages", {}, pages));
  }
}

export class JournalDirectory extends SidebarTab {
  static HOOKS = changesTo("JournalEntry");
  static DEFAULT_OPTIONS = {
    id: "journal",
    classes: ["directory"],
    actions: {
      activateEntry: (event, row) => game.journal.get(row.dataset.entryId).sheet.render({ force: true }),
    },
  };

  async _renderHTML() {
    const entries = game.journal.filter((entry) => entry.visible).sort(byName);
    const rows = entries.map((entry) => directoryEntry(entry, entry.toDragData()));
    return { directory: h("ol.directory-list.plain", {}, rows) };
  }
}
