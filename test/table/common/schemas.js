// The core fields of each document type, shared by the server and the client.
import { embeddedIn } from "./constants.js";
import { DataModel } from "./data-model.js";
import * as f from "./fields.js";
import { randomID } from "./utils.js";

const number = (initial, options) =>
  new f.NumberField({ required: true, nullable: false, initial, ...options });
const count = () => new f.NumberField({ required: true, integer: true, min: 0 });
const text = (initial) => new f.StringField({ required: true, initial });
const maybeText = (initial = null) =>
  new f.StringField({ required: true, nullable: true, blank: false, initial });
const name = () => new f.StringField({ required: true, blank: false });
const flag = (initial = false) => new f.BooleanField({ initial });
const image = (icon) =>
  new f.FilePathField({ categories: ["IMAGE"], initial: icon && `icons/svg/${icon}.svg` });
const id = () => new f.DocumentIdField();
const link = (documentName) => new f.ForeignDocumentField({ documentName });
const ownership = () =>
  new f.TypedObjectField(number(0, { choices: [-1, 0, 1, 2, 3] }), { initial: { default: 0 } });
const filed = () => ({ folder: link("Folder"), sort: number(0), ownership: ownership() });

/** Holds the children's sources. Each child is cleaned by its own schema. */
class EmbeddedCollectionField extends f.ArrayField {
  constructor() {
    super(new f.ObjectField());
  }

  _cleanType(children) {
    return super._cleanType(children).map((child) => (child._id ? child : { ...child, _id: randomID() }));
  }

  initialize(value, document) {
    return document.collections[this.name].initialize();
  }

  toObject(collection) {
    return collection.map((child) => child.toObject(false));
  }
}

function tokenFields() {
  const manifest = globalThis.game?.system;
  const bar = (attribute) => new f.SchemaField({ attribute: maybeText(attribute) });
  return {
    name: text(),
    displayName: number(0),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: new f.SchemaField({ src: image("mystery-man"), scaleX: number(1), scaleY: number(1) }),
    lockRotation: flag(),
    rotation: number(0),
    alpha: number(1),
    disposition: number(-1, { choices: [-2, -1, 0, 1] }),
    displayBars: number(0),
    bar1: bar(manifest?.primaryTokenAttribute),
    bar2: bar(manifest?.secondaryTokenAttribute),
    sight: new f.SchemaField({ enabled: flag(), range: number(0) }),
    flags: new f.ObjectField(),
  };
}

export class PrototypeToken extends DataModel {
  static defineSchema() {
    return { ...tokenFields(), appendNumber: flag(), prependAdjective: flag() };
  }
}

const effectFields = {
  13: () => ({
    changes: new f.ArrayField(
      new f.SchemaField({ key: text(), value: text(), mode: number(2), priority: new f.NumberField() }),
    ),
    duration: new f.SchemaField({
      startTime: new f.NumberField({ required: true }),
      seconds: count(),
      combat: id(),
      rounds: count(),
      turns: count(),
      startRound: count(),
      startTurn: count(),
    }),
  }),
  14: () => ({
    start: new f.SchemaField(
      { combat: id(), round: count(), turn: count(), time: number(0) },
      { nullable: true },
    ),
    duration: new f.SchemaField({
      value: count(),
      units: text("seconds"),
      expiry: maybeText((duration) => (typeof duration.value === "number" ? "turnStart" : null)),
      expired: flag(),
    }),
    showIcon: number(1, { choices: [0, 1, 2] }),
  }),
};

const DEFINITIONS = {
  Actor: ({ typed }) => ({
    name: name(),
    img: image("mystery-man"),
    ...typed(),
    prototypeToken: new f.EmbeddedDataField(PrototypeToken),
    ...filed(),
  }),
  Item: ({ typed }) => ({ name: name(), img: image("item-bag"), ...typed(), ...filed() }),
  ActiveEffect: ({ typed, generation }) => ({
    name: name(),
    img: image(null),
    ...typed("base"),
    ...effectFields[generation](),
    disabled: flag(),
    description: new f.HTMLField(),
    origin: maybeText(),
    tint: new f.ColorField({ nullable: false, initial: "#ffffff" }),
    transfer: flag(true),
    statuses: new f.SetField(name()),
    sort: number(0),
  }),
  ChatMessage: ({ typed }) => ({
    ...typed("base"),
    style: number(0, { choices: [0, 1, 2, 3] }),
    author: new f.ForeignDocumentField({ documentName: "User" }, { nullable: false, initial: currentUser }),
    timestamp: number(Date.now),
    flavor: new f.HTMLField(),
    content: new f.HTMLField(),
    speaker: new f.SchemaField({ scene: id(), actor: id(), token: id(), alias: new f.StringField() }),
    whisper: new f.ArrayField(id()),
    blind: flag(),
    rolls: new f.ArrayField(new f.JSONField({ validate: (json) => JSON.parse(json).evaluated === true })),
    sound: maybeText(),
    emote: flag(),
  }),
  Scene: () => ({
    name: name(),
    active: flag(),
    width: number(4000),
    height: number(3000),
    padding: number(0),
    grid: new f.SchemaField({
      type: number(1),
      size: number(100, { min: 20 }),
      distance: number(1),
      units: text(),
    }),
    ...filed(),
  }),
  Token: () => ({
    ...tokenFields(),
    actorId: id(),
    delta: new f.ObjectField(),
    x: number(0, { integer: true }),
    y: number(0, { integer: true }),
    elevation: number(0),
    sort: number(0),
    hidden: flag(),
    locked: flag(),
  }),
  Combat: ({ typed }) => ({
    ...typed("base"),
    scene: link("Scene"),
    active: flag(),
    round: number(0, { integer: true, min: 0 }),
    turn: count(),
    sort: number(0),
  }),
  Combatant: ({ typed }) => ({
    ...typed("base"),
    actorId: id(),
    tokenId: id(),
    sceneId: id(),
    name: text(),
    img: image(null),
    initiative: new f.NumberField({ required: true }),
    hidden: flag(),
    defeated: flag(),
  }),
  User: () => ({
    name: name(),
    role: number(1, { choices: [0, 1, 2, 3, 4] }),
    avatar: image("mystery-man"),
    character: link("Actor"),
    color: new f.ColorField(),
    hotbar: new f.TypedObjectField(id()),
  }),
  Macro: () => ({
    name: name(),
    type: new f.StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
    author: new f.ForeignDocumentField({ documentName: "User" }, { initial: currentUser }),
    img: image("dice-target"),
    scope: text("global"),
    command: text(),
    ...filed(),
  }),
  JournalEntry: () => ({ name: name(), ...filed() }),
  JournalEntryPage: () => ({
    name: name(),
    type: new f.StringField({ required: true, choices: ["text"], initial: "text" }),
    system: new f.ObjectField(),
    title: new f.SchemaField({ show: flag(true), level: number(1, { integer: true, min: 1, max: 6 }) }),
    text: new f.SchemaField({ content: new f.HTMLField(), format: number(1, { choices: [1, 2] }) }),
    sort: number(0),
  }),
  Folder: () => ({
    name: name(),
    type: name(),
    folder: link("Folder"),
    sorting: new f.StringField({ required: true, initial: "a", choices: ["a", "m"] }),
    sort: number(0),
    color: new f.ColorField(),
  }),
};

function currentUser() {
  return globalThis.game?.userId;
}

/** Fresh fields for a document type. `types` lists its subtypes, and `modelFor` finds a subtype's model. */
export function defineFields(documentName, { generation, types, modelFor = () => undefined }) {
  const typed = (initial) => ({
    type: new f.StringField({ required: true, choices: types, initial }),
    system: new f.TypeDataField(modelFor),
  });
  return {
    _id: id(),
    ...DEFINITIONS[documentName]({ typed, generation }),
    ...Object.fromEntries(embeddedIn(documentName).map(([key]) => [key, new EmbeddedCollectionField()])),
    flags: new f.ObjectField(),
    _stats: new f.SchemaField({
      coreVersion: maybeText(),
      systemId: maybeText(),
      systemVersion: maybeText(),
      createdTime: count(),
      modifiedTime: count(),
      lastModifiedBy: id(),
      compendiumSource: maybeText(),
    }),
  };
}

/** The subtypes that a manifest allows. Actors and Items have no base type. */
export function subtypesOf(documentName, documentTypes) {
  const declared = Object.keys(documentTypes[documentName] ?? {});
  return ["Actor", "Item"].includes(documentName) ? declared : ["base", ...declared];
}
