import { h, icon } from "../apps/dom.js";
import { attachContextMenu } from "./context-menu.js";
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

  async _onFirstRender() {
    const { pack } = this.options;
    const onClick = (event, { dataset }) =>
      game.collections.get(pack.documentName).importFromCompendium(pack, dataset.entryId);
    const entry = { label: "Import", icon: "download", visible: game.user.isGM, onClick };
    attachContextMenu(this, ".directory-item", [entry]);
  }

  async _renderHTML() {
    const { pack } = this.options;
    const entries = [...(await pack.getIndex())];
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

/** A folder with nothing to show is left out. */
function folderRow(name, rows) {
  if (!rows.length) return [];
  const summary = h("summary.folder-header", {}, icon("folder-open"), name);
  return h("li.folder", {}, h("details", { open: true }, summary, h("ol.subdirectory.plain", {}, rows)));
}

/** The rows inside one folder, or at the top for null. */
function folderContents(pack, entries, folderId) {
  const folders = pack.folders.filter((folder) => (folder._source.folder ?? null) === folderId).sort(bySort);
  const folderRows = folders.flatMap(({ id, name }) => folderRow(name, folderContents(pack, entries, id)));
  const entryRows = entries
    .filter((entry) => (entry.folder ?? null) === folderId)
    .sort(pack.folders.get(folderId)?.sorting === "m" ? bySort : byName)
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
    const unfiled = new Map(
      game.packs.filter((pack) => pack.visible).map((pack) => [pack.metadata.name, pack]),
    );
    const folder = ({ name, packs = [], folders = [] }) => {
      const own = packs.flatMap((each) => unfiled.get(each) ?? []);
      for (const each of packs) unfiled.delete(each);
      return folderRow(name, [...folders.flatMap(folder), ...own.map(row)]);
    };
    const folders = game.system.packFolders.flatMap(folder);
    return { directory: h("ol.directory-list.plain", {}, folders, [...unfiled.values()].map(row)) };
  }
}
