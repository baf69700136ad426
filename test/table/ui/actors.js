import { DialogV2 } from "../apps/dialog.js";
import { h, icon } from "../apps/dom.js";
import { labelledInput, selectOptions } from "../apps/form-fields.js";
import { attachContextMenu } from "./context-menu.js";
import { byName, directoryEntry } from "./directory.js";
import { changesTo, confirmed } from "./panel.js";
import { SidebarTab } from "./sidebar.js";

const actorAt = (row) => game.actors.get(row.dataset.entryId);

export class ActorDirectory extends SidebarTab {
  static HOOKS = changesTo("Actor");
  static DEFAULT_OPTIONS = {
    id: "actors",
    classes: ["directory", "actors-sidebar"],
    actions: { createEntry, activateEntry: (event, row) => actorAt(row).sheet.render({ force: true }) },
  };

  async _renderHTML() {
    const actors = game.actors.filter((actor) => actor.visible).sort(byName);
    const rows = actors.map((actor) => directoryEntry(actor, actor.toDragData()));
    const create = h(
      "button.create-entry",
      { type: "button", "data-action": "createEntry" },
      icon("user"),
      "Create Actor",
    );
    return {
      header: h(
        "header.directory-header",
        {},
        h("div.header-actions.action-buttons.flexrow", {}, game.user.isGM && create),
      ),
      directory: h("ol.directory-list.plain", {}, rows),
      footer: h("footer.directory-footer.action-buttons.flexcol"),
    };
  }

  async _onFirstRender() {
    const remove = { label: "Delete", icon: "trash", visible: game.user.isGM, onClick: deleteEntry };
    attachContextMenu(this, ".directory-item", [remove], "getActorContextOptions");
  }
}

async function createEntry() {
  const types = Object.keys(game.system.documentTypes.Actor);
  const labels = Object.fromEntries(types.map((type) => [type, game.i18n.localize(`TYPES.Actor.${type}`)]));
  const answer = await DialogV2.input({
    window: { title: "Create Actor" },
    content: h(
      "div",
      {},
      labelledInput("Name", h("input", { type: "text", name: "name", autofocus: true })),
      labelledInput("Type", h("select", { name: "type" }, selectOptions(labels))),
    ),
    ok: { label: "Create Actor" },
  });
  if (!answer) return;
  const actor = await Actor.create({ name: answer.name.trim() || labels[answer.type], type: answer.type });
  await actor?.sheet.render({ force: true });
}

async function deleteEntry(event, row) {
  const actor = actorAt(row);
  if (await confirmed("Delete Actor", `Delete ${actor.name} for good?`)) await actor.delete();
}
