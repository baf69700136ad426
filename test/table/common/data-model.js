import { applyChanges, changesBetween } from "./changes.js";
import { SchemaField } from "./fields.js";
import { deepClone, expandObject } from "./utils.js";

const schemas = new WeakMap();

/** Defines properties that serialisers and `Object.keys` pass over. */
export function defineHidden(target, values) {
  for (const [key, value] of Object.entries(values)) {
    Object.defineProperty(target, key, { value, configurable: true, writable: true });
  }
}

/** With `recursive: false`, each top-level key replaces what was there. */
const asReplacements = (changes) =>
  Object.fromEntries(
    Object.entries(changes).map(([key, value]) => [/^[-=]=/.test(key) ? key : `==${key}`, value]),
  );

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  /** `adopt` is the table's own option: the data is clean already, and stays part of the parent's source. */
  constructor(data = {}, { parent = null, adopt = false, ...options } = {}) {
    defineHidden(this, { parent });
    defineHidden(this, { _source: adopt ? data : this._initializeSource(data, options) });
    this._configure(options);
    if (!adopt && options.strict !== false) this.constructor.assertValid(this._source);
    this._initialize(options);
  }

  static defineSchema() {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this);
  }

  get schema() {
    return this.constructor.schema;
  }

  static fromSource(source, options) {
    return new this(source, { strict: false, ...options });
  }

  static migrateData(source) {
    this.schema.migrateSource(source);
    return source;
  }

  /** V13 keeps the mutated argument and V14 the returned value, so a migration must supply both. */
  static migrateDataSafe(source) {
    if (this.migrateData(source) !== source) {
      throw new Error(`${this.name}.migrateData must change its argument and return it.`);
    }
    return source;
  }

  static cleanData(source = {}, options = {}) {
    return this.schema.clean(source, options);
  }

  static validateJoint() {}

  static assertValid(source) {
    const failure = this.schema.validate(source);
    if (failure) throw new Error(`${this.name} validation errors: ${failure.message}`);
    this.validateJoint(source);
  }

  _initializeSource(data) {
    const source = data instanceof DataModel ? data.toObject() : deepClone(data);
    return this.constructor.cleanData(this.constructor.migrateDataSafe(source));
  }

  _configure() {}

  _initialize() {
    this.schema._initializeOnto(this, this._source, this);
  }

  reset() {
    this._initialize();
  }

  updateSource(changes = {}, options = {}) {
    const diff = this._diffSource(expandObject(changes), options);
    if (!options.dryRun) {
      this._commitSource(diff);
      this._initialize();
    }
    return diff;
  }

  /** What the changes would really alter, once migrated and cleaned. Throws if the result is invalid. */
  _diffSource(changes, { recursive = true, diff = true }) {
    const model = this.constructor;
    model.migrateDataSafe(changes);
    const merged = applyChanges(deepClone(this._source), recursive ? changes : asReplacements(changes));
    const cleaned = model.cleanData(merged);
    model.assertValid(cleaned);
    return changesBetween(this._source, cleaned, diff ? {} : changes);
  }

  _commitSource(diff) {
    applyChanges(this._source, diff);
  }

  clone(changes = {}, context = {}) {
    const source = applyChanges(this.toObject(), expandObject(changes));
    return new this.constructor(source, { parent: this.parent, ...context });
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static get schema() {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
