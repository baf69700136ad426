import { h, icon } from "../apps/dom.js";
import { byName, directoryEntry } from "./directory.js";
import { PartsApplication } from "./panel.js";
import { SidebarTab } from "./sidebar.js";

const bySort = (a, b) => (a.sort ?? 0) - (b.sort ?? 0) || byName(a, b);

class Compendium extends PartsApplication {
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory", "directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    actions: {
      async activateEntry(event, row) {
        const entry = await this.options.pack.getDocument(row.dataset.entryId);
        await entry.sheet.render({ force: true });
      },
    },
  };

  static open(pack) {
    const id = `compendium-${pack.collection.replace(".", "_")}`;
    // Beside the sidebar, where it hides the least of the grid.
    const position = {
      width: 300,
      height: Math.min(640, innerHeight - 140),
      top: 60,
      left: innerWidth - 660,
    };
    const app =
      foundry.applications.instances.get(id) ??
      new Compendium({ id, pack, position, window: { title: pack.title } });
    return app.render({ force: true });
  }

  async _renderHTML() {
    const { pack } = this.options;
    const entries = [...(await pack.getIndex())].sort(byName);
    const list = h("ol.directory-list.plain", {}, folderContents(pack, entries, null));
    const oninput = ({ target }) => {
      const query = target.value.trim().toLowerCase();
      const found = entries.filter(({ name }) => name.toLowerCase().includes(query));
      list.replaceChildren(...folderContents(pack, found, null));
    };
    const search = h("input", { type: "search", "aria-label": "Search", placeholder: "Search", oninput });
    return { header: h("header.directory-header", {}, search), directory: list };
  }
}

/** The rows inside one folder, or at the top for null. A folder with nothing to show is left out. */
function folderContents(pack, entries, folderId) {
  const folders = pack.folders.filter((folder) => (folder._source.folder ?? null) === folderId).sort(bySort);
  const folderRows = folders.flatMap((folder) => {
    const rows = folderContents(pack, entries, folder.id);
    if (!rows.length) return [];
    const summary = h("summary.folder-header", {}, icon("folder-open"), folder.name);
    return h("li.folder", {}, h("details", { open: true }, summary, h("ol.subdirectory.plain", {}, rows)));
  });
  const entryRows = entries
    .filter((entry) => (entry.folder ?? null) === folderId)
    .map(({ _id: id, name, img, uuid }) =>
      directoryEntry({ id, name, img }, { type: pack.documentName, uuid }),
    );
  return [...folderRows, ...entryRows];
}

export class CompendiumDirectory extends SidebarTab {
  static DEFAULT_OPTIONS = {
    id: "compendium",
    classes: ["directory"],
    actions: { activateEntry: (event, row) => Compendium.open(game.packs.get(row.dataset.pack)) },
  };

  async _renderHTML() {
    const row = (pack) =>
      h(
        "li.directory-item.compendium",
        { "data-pack": pack.collection, "data-action": "activateEntry" },
        icon("book-atlas"),
        h("a.entry-name", {}, game.i18n.localize(pack.title)),
      );
    return {
      directory: h("ol.directory-list.plain", {}, game.packs.filter((pack) => pack.visible).map(row)),
    };
  }
}
