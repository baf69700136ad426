import { USER_ROLES } from "../common/constants.js";
import { defineHidden } from "../common/data-model.js";
import { mergeObject } from "../common/utils.js";
import { Collection } from "./collection.js";

export class DocumentCollection extends Collection {
  constructor(documentName) {
    super();
    defineHidden(this, { documentName, apps: [], invalidDocumentIds: new Set() });
  }

  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  render(force, options) {
    for (const app of this.apps) app.render(force, options);
  }
}

export class EmbeddedCollection extends DocumentCollection {
  constructor(documentName, name, model) {
    super(documentName);
    defineHidden(this, { name, model });
  }

  get documentsByType() {
    const ofType = (type) => [type, this.filter((child) => child.type === type)];
    return Object.fromEntries(game.documentTypes[this.documentName].map(ofType));
  }

  /** Matches the children to the parent's source. A child that stays keeps its identity, and so its sheet. */
  initialize() {
    const sources = this.model._source[this.name];
    const children = sources.map((source) => {
      const child = this.get(source._id);
      if (!child) return new this.documentClass(source, { parent: this.model, prepare: false });
      if (child._source !== source) child._replaceSource(source);
      child._initialize({ prepare: false });
      return child;
    });
    this.clear();
    children.forEach((child, index) => {
      this.set(child.id, child);
      sources[index] = child._source;
    });
    return this;
  }

  toObject(source = true) {
    return this.map((child) => child.toObject(source));
  }
}

export class WorldCollection extends DocumentCollection {
  static registerSheet(scope, sheetClass, options) {
    const { documentClass } = CONFIG[this.documentName];
    foundry.applications.apps.DocumentSheetConfig.registerSheet(documentClass, scope, sheetClass, options);
  }

  fromCompendium(document, { keepId = false } = {}) {
    const { _id, ...data } = document.toObject();
    if (document.pack) data._stats.compendiumSource = document.uuid;
    return { ...data, ...(keepId && { _id }), folder: null, sort: 0, ownership: { default: 0 } };
  }

  async importFromCompendium(pack, id, updateData = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), options);
    return this.documentClass.create(mergeObject(data, updateData), options);
  }
}

export class Actors extends WorldCollection {
  static documentName = "Actor";

  /** The synthetic actors of the viewed scene, by token id. */
  get tokens() {
    const unlinked = game.scenes.viewed?.tokens.filter((token) => token.actor?.isToken) ?? [];
    return Object.fromEntries(unlinked.map((token) => [token.id, token.actor]));
  }
}

export class Items extends WorldCollection {
  static documentName = "Item";
}

export class Users extends WorldCollection {
  get current() {
    return this.get(game.userId);
  }

  get players() {
    return this.filter((user) => !user.isGM && user.role > USER_ROLES.NONE);
  }

  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(condition) {
    return this.filter(condition).sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

export class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return globalThis.canvas?.scene ?? undefined;
  }

  get current() {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection {
  get combats() {
    return this.filter(({ scene }) => scene === null || scene === game.scenes.current);
  }

  get active() {
    return this.combats.find((combat) => combat.active);
  }

  get viewed() {
    return this.active ?? this.combats[0] ?? null;
  }
}
