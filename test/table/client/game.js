import { BUILDS, WORLD_COLLECTIONS } from "../common/constants.js";
import { subtypesOf } from "../common/schemas.js";
import { strict } from "../common/strict.js";
import { ToursCollection } from "../ui/tour.js";
import { Collection } from "./collection.js";
import { Actors, CombatEncounters, Items, Scenes, Users, WorldCollection } from "./collections.js";
import { CompendiumCollection } from "./compendium.js";
import * as documents from "./documents/index.js";
import { guarded } from "./hooks.js";
import { Localization } from "./localization.js";
import { modeKey, modeRegistry } from "./message-modes.js";
import { createSocket } from "./peers.js";
import { ClientSettings } from "./settings.js";
import { GameTime } from "./time.js";

const COLLECTION_CLASSES = {
  Actor: Actors,
  Combat: CombatEncounters,
  Item: Items,
  Scene: Scenes,
  User: Users,
};

export class Game {
  ready = false;
  view = "game";
  tooltip;
  tours = new ToursCollection();
  modules = new Collection();
  packs = new Collection();
  collections = new Collection();
  i18n = strict(new Localization(), "game.i18n");
  socket = createSocket();
  clipboard = strict({ copyPlainText: (text) => navigator.clipboard.writeText(text) }, "game.clipboard");

  constructor({ generation, userId, world, manifest, settings }) {
    const build = BUILDS[generation];
    this.version = `${generation}.${build}`;
    this.release = strict({ generation, build, version: this.version }, "game.release");
    this.userId = userId;
    this.world = { id: world, title: world, system: manifest.id };
    this.system = {
      esmodules: [],
      styles: [],
      languages: [],
      packs: [],
      packFolders: [],
      flags: {},
      ...manifest,
    };
    const names = Object.values(documents).map(({ documentName }) => documentName);
    this.documentTypes = Object.fromEntries(
      names.map((name) => [name, subtypesOf(name, manifest.documentTypes)]),
    );
    this.settings = new ClientSettings(settings);
    this.time = strict(new GameTime(this.settings), "game.time");
    // As in Foundry, the world's documents are not there during `init`.
    for (const key of Object.values(WORLD_COLLECTIONS)) this[key] = undefined;
  }

  get user() {
    return this.users?.current ?? null;
  }

  get combat() {
    return this.combats?.viewed ?? null;
  }

  get canvas() {
    return globalThis.canvas;
  }
}

export function registerCoreSettings() {
  const choices = modeRegistry();
  game.settings.register("core", modeKey(), { type: String, choices, default: Object.keys(choices)[0] });
  game.settings.register("core", "combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });
}

/** Gives each subtype its label, and each model's fields theirs. */
export function localizeTypes() {
  for (const [documentName, types] of Object.entries(game.documentTypes)) {
    const { typeLabels, dataModels } = CONFIG[documentName];
    for (const type of types) typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    for (const model of Object.values(dataModels)) Localization.localizeDataModel(model);
  }
}

/** Every document exists before any is prepared, since preparation may look at the others. */
export function buildWorld({ collections, indexes, activeUsers }) {
  for (const metadata of game.system.packs) {
    const pack = new CompendiumCollection(metadata, indexes[metadata.name]);
    game.packs.set(pack.collection, pack);
  }
  for (const [documentName, key] of Object.entries(WORLD_COLLECTIONS)) {
    const collection = new (COLLECTION_CLASSES[documentName] ?? WorldCollection)(documentName);
    game.collections.set(documentName, (game[key] = collection));
    for (const source of collections[documentName]) {
      guarded(`${documentName} [${source._id}]`, () => {
        collection.set(source._id, new collection.documentClass(source, { prepare: false }));
      });
      if (!collection.has(source._id)) collection.invalidDocumentIds.add(source._id);
    }
  }
  for (const userId of activeUsers) game.users.get(userId).active = true;
  for (const collection of game.collections) collection.forEach((document) => document._safePrepareData());
}
