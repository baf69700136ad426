import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../common/constants.js";
import { objectsEqual, getProperty } from "../common/utils.js";
import { Collection } from "./collection.js";
import { DocumentCollection } from "./collections.js";
import { connection } from "./connection.js";

/** A locked pack. As in Foundry, it holds only its index until documents are asked for. */
export class CompendiumCollection extends DocumentCollection {
  locked = true;
  index = new Collection();
  folders = new Collection();

  constructor(metadata, { entries, folders }) {
    super(metadata.type);
    const packageName = game.system.id;
    this.metadata = {
      ...metadata,
      id: `${packageName}.${metadata.name}`,
      packageName,
      packageType: "system",
    };
    for (const source of folders) {
      this.folders.set(source._id, new CONFIG.Folder.documentClass(source, { pack: this.collection }));
    }
    for (const entry of entries) {
      this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id), pack: this.collection });
    }
  }

  get collection() {
    return this.metadata.id;
  }

  get title() {
    return game.i18n.localize(this.metadata.label);
  }

  get ownership() {
    return this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
  }

  get visible() {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  getUserLevel(user = game.user) {
    const held = Object.entries(this.ownership).filter(([role]) => user.hasRole(role));
    return Math.max(LEVELS.NONE, ...held.map(([, level]) => LEVELS[level]));
  }

  testUserPermission(user, permission) {
    return user.isGM || this.getUserLevel(user) >= (LEVELS[permission] ?? permission);
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex() {
    return this.index;
  }

  async getDocument(id) {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  async getDocuments(query = {}) {
    const sources = await connection.request("pack", this.metadata.name);
    const fits = (source, [path, wanted]) =>
      path.endsWith("__in")
        ? wanted.includes(getProperty(source, path.slice(0, -4)))
        : objectsEqual(getProperty(source, path), wanted);
    return sources
      .filter((source) => Object.entries(query).every((test) => fits(source, test)))
      .map((source) => {
        if (!this.has(source._id))
          this.set(source._id, new this.documentClass(source, { pack: this.collection }));
        return this.get(source._id);
      });
  }
}
