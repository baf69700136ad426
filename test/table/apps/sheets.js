import { DocumentSheetV2 } from "./document-sheet.js";
import { DragDrop, getDragEventData, setDragData } from "./drag-drop.js";

/** What actor sheets share with V14's item sheets. */
class DroppableSheet extends DocumentSheetV2 {
  async _onRender(context, options) {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  _onDragOver() {}

  async _onDragStart(event) {
    if ("link" in event.target.dataset) return;
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = itemId ? this.actor.items.get(itemId) : this.document.effects.get(effectId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  async _onDrop(event) {
    const data = getDragEventData(event);
    if (Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data) === false) return;
    const dropped = data.uuid && (await fromUuid(data.uuid));
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event, dropped) {
    const handler = `_onDrop${dropped.documentName}`;
    return handler in this ? ((await this[handler](event, dropped)) ?? null) : null;
  }

  async _onDropActiveEffect(event, effect) {
    if (!this.document.isOwner || effect.parent === this.document) return null;
    const [created] = await this.document.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
    return created ?? null;
  }
}

export class ActorSheetV2 extends DroppableSheet {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token;
  }

  async _onDropActor() {
    return null;
  }

  async _onDropFolder() {
    return null;
  }

  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid)
      return (await this._onSortItem(event, item))?.length ? item : null;
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()]);
    return created ?? null;
  }

  /** The item takes the place of the row that it was dropped on. */
  _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return undefined;
    const rows = Array.from(row.parentElement.children, (sibling) => sibling.dataset.itemId).filter(Boolean);
    const order = rows.filter((id) => id !== item.id);
    order.splice(rows.indexOf(row.dataset.itemId), 0, item.id);
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * 100_000 }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

/** Item sheets gained drag and drop in V14. */
export function itemSheetFor(generation) {
  return class ItemSheetV2 extends (generation >= 14 ? DroppableSheet : DocumentSheetV2) {
    static DEFAULT_OPTIONS = { position: { width: 480 } };

    get item() {
      return this.document;
    }

    get actor() {
      return this.document.actor;
    }
  };
}
