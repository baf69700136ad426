// `foundry.data.fields`. Cleaning repairs what it can in silence; validation throws at the rest.
import { deepClone, isPlainObject } from "./utils.js";

const mapValues = (object, map) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));

/** Runs a nested validation, and prefixes its complaint with the key. */
function within(key, validate) {
  try {
    validate();
  } catch (cause) {
    throw new Error(`${key}: ${cause.message}`, { cause });
  }
}

function checkChoices({ choices }, value) {
  const list = typeof choices === "function" ? choices() : choices;
  if (!list) return;
  const allowed = Array.isArray(list) ? list : Object.keys(list);
  if (!allowed.map(String).includes(String(value))) throw new Error(`${value} is not a valid choice`);
}

export class DataField {
  constructor(options = {}, { name, parent } = {}) {
    Object.assign(this, { name, parent, options });
    for (const [key, fallback] of Object.entries(this.constructor._defaults)) {
      this[key] = key in options ? options[key] : fallback;
    }
  }

  static get _defaults() {
    const text = { label: "", hint: "", validationError: "is not a valid value" };
    return { required: false, nullable: false, initial: undefined, readonly: false, gmOnly: false, ...text };
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source) {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  /** What a required field holds when it names no initial value. */
  _empty() {}

  /** Gives nested models their `migrateData`, in place. */
  migrateSource() {}

  clean(value, options = {}) {
    if (value === undefined || (value === null && !this.nullable))
      value = this.getInitialValue(options.source);
    if (value === undefined || value === null) return value;
    return this._cleanType(this._cast(value), options);
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  /** Returns the failure, if there is one. */
  validate(value, options = {}) {
    try {
      this._assertValid(value, options);
    } catch (failure) {
      return failure;
    }
  }

  _assertValid(value, options) {
    if (value === undefined && this.required) throw new Error("may not be undefined");
    if (value === null && !this.nullable) throw new Error("may not be null");
    if (value === undefined || value === null) return;
    const verdicts = [this._validateType(value, options), this.options.validate?.(value, options)];
    if (verdicts.includes(false)) throw new Error(this.validationError);
  }

  _validateType() {}

  initialize(value) {
    return value;
  }

  toObject(value) {
    return value;
  }

  _getField(path) {
    return path.length ? undefined : this;
  }
}

export class AnyField extends DataField {
  static get _defaults() {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }

  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  constructor(options = {}, context = {}) {
    super(options, context);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  static get _defaults() {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, nullable: true, integer: false, positive: false, ...limits };
  }

  _cast(value) {
    return value === "" && this.nullable ? null : Number(value);
  }

  _cleanType(value) {
    if (value === null) return value;
    const rounded = this.integer ? Math.round(value) : value;
    return Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
  }

  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    checkChoices(this, value);
  }
}

export class StringField extends DataField {
  constructor(options = {}, context = {}) {
    super(options, context);
    if (this.choices) this.blank = options.blank ?? false;
  }

  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  _empty() {
    return this.blank ? "" : undefined;
  }

  clean(value, options) {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    if (text === "" && !this.blank) return super.clean(this.nullable ? null : undefined, options);
    return super.clean(text, options);
  }

  _cast(value) {
    return String(value);
  }

  _validateType(value) {
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value === "") return;
    checkChoices(this, value);
    this._validateText(value);
  }

  _validateText() {}
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
}

export class JSONField extends StringField {
  static get _defaults() {
    return { ...super._defaults, blank: false };
  }

  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  _validateText(value) {
    JSON.parse(value);
  }

  initialize(value) {
    return value && JSON.parse(value);
  }

  toObject(value) {
    return value && JSON.stringify(value);
  }
}

class NullableStringField extends StringField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class FilePathField extends NullableStringField {
  static get _defaults() {
    return { ...super._defaults, categories: [] };
  }

  _validateText(value) {
    const isImage = /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(value);
    if (String(this.categories) === "IMAGE" && !isImage) throw new Error("lacks an image's file extension");
  }
}

export class ColorField extends NullableStringField {
  _validateText(value) {
    if (!/^#[0-9a-f]{6}$/i.test(value)) throw new Error("must be a hexadecimal color string");
  }

  initialize(value) {
    return value && { css: value, toString: () => value, toJSON: () => value };
  }

  toObject(value) {
    return value && String(value);
  }
}

export class DocumentIdField extends NullableStringField {
  static get _defaults() {
    return { ...super._defaults, required: true, readonly: true };
  }

  _cast(value) {
    return String(value._id ?? value);
  }

  _validateText(value) {
    if (!/^[a-zA-Z0-9]{16}$/.test(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends NullableStringField {
  static get _defaults() {
    return { ...super._defaults, required: true, type: undefined, embedded: undefined };
  }

  _validateText(value) {
    const [, type] =
      /^(?:Compendium\.[\w-]+\.[\w-]+\.)?(?:([A-Z]\w+)\.[a-zA-Z0-9]{16}(?:\.|$))+$/.exec(value) ?? [];
    if (!type) throw new Error(`"${value}" is not a valid UUID`);
    if (this.type && type !== this.type)
      throw new Error(`must be the UUID of a document of type ${this.type}`);
  }
}

/** Stores an id, and reads as the world document that has it. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(model, options, context) {
    super(options, context);
    this.model = model;
  }

  static get _defaults() {
    return { ...super._defaults, readonly: false, idOnly: false };
  }

  initialize(value) {
    if (this.idOnly) return value;
    return () => globalThis.game.collections.get(this.model.documentName).get(value) ?? null;
  }

  toObject(value) {
    return value?._id ?? value;
  }
}

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _empty() {
    return {};
  }

  _cast(value) {
    if (isPlainObject(value)) return value;
    return typeof value.toObject === "function" ? value.toObject() : {};
  }

  initialize(value) {
    return deepClone(value);
  }

  toObject(value) {
    return deepClone(value);
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element, options, context) {
    super(options, context);
    this.element = Object.assign(element, { name: "element", parent: this });
  }

  migrateSource(value) {
    if (isPlainObject(value)) for (const inner of Object.values(value)) this.element.migrateSource(inner);
  }

  _cleanType(value, options) {
    const kept = Object.entries(value).filter(([key]) => this.options.validateKey?.(key) !== false);
    return Object.fromEntries(kept.map(([key, inner]) => [key, this.element.clean(inner, options)]));
  }

  _validateType(value, options) {
    for (const key of Object.keys(value)) within(key, () => this.element._assertValid(value[key], options));
  }

  initialize(value, model) {
    return value && mapValues(value, (inner) => this.element.initialize(inner, model));
  }

  toObject(value) {
    return value && mapValues(value, (inner) => this.element.toObject(inner));
  }

  _getField(path) {
    return path.length ? this.element._getField(path.slice(1)) : this;
  }
}

export class SchemaField extends ObjectField {
  constructor(fields, options, context) {
    super(options, context);
    this.fields = mapValues(fields, (field, name) => {
      if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
      if (field.parent) throw new Error(`The "${name}" field already belongs to another schema.`);
      return Object.assign(field, { name, parent: this });
    });
  }

  *[Symbol.iterator]() {
    yield* this.values();
  }

  keys() {
    return Object.keys(this.fields);
  }

  values() {
    return Object.values(this.fields);
  }

  entries() {
    return Object.entries(this.fields);
  }

  has(name) {
    return Object.hasOwn(this.fields, name);
  }

  get(name) {
    return this.fields[name];
  }

  getField(path) {
    return this._getField(Array.isArray(path) ? path : path.split("."));
  }

  _getField(path) {
    return path.length ? this.fields[path[0]]?._getField(path.slice(1)) : this;
  }

  _empty() {
    return this._cleanType({});
  }

  migrateSource(value) {
    if (isPlainObject(value)) for (const field of this) field.migrateSource(value[field.name], value);
  }

  _cleanType(value, { partial = false } = {}) {
    // Later fields see the earlier ones cleaned, which is how `system` learns a default `type`.
    const source = { ...value };
    const cleaned = {};
    for (const field of this) {
      if (partial && !(field.name in value)) continue;
      source[field.name] = field.clean(value[field.name], { partial, source });
      if (source[field.name] !== undefined) cleaned[field.name] = source[field.name];
    }
    return cleaned;
  }

  _validateType(value) {
    for (const field of this)
      within(field.name, () => field._assertValid(value[field.name], { source: value }));
  }

  initialize(value, model) {
    return value && this._initializeOnto({}, value, model);
  }

  /** A field that initialises to a function is read afresh each time. */
  _initializeOnto(target, source, model) {
    for (const field of this) {
      const value = field.initialize(source[field.name], model);
      const access = typeof value === "function" ? { get: value, set() {} } : { value, writable: true };
      Object.defineProperty(target, field.name, { ...access, configurable: true, enumerable: true });
    }
    return target;
  }

  toObject(value) {
    return value && mapValues(this.fields, (field, name) => field.toObject(value[name]));
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options, context) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }

  migrateSource(value) {
    if (isPlainObject(value)) this.model.migrateDataSafe(value);
  }

  _validateType(value) {
    super._validateType(value);
    this.model.validateJoint(value);
  }

  initialize(value, parent) {
    return value && new this.model(value, { parent, adopt: true });
  }

  toObject(value) {
    return value && value.toObject(false);
  }
}

export class ArrayField extends DataField {
  constructor(element, options, context) {
    super(options, context);
    this.element = Object.assign(element, { name: "element", parent: this });
  }

  static get _defaults() {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  _empty() {
    return [];
  }

  migrateSource(value) {
    if (Array.isArray(value)) for (const inner of value) this.element.migrateSource(inner);
  }

  _cast(value) {
    if (!isPlainObject(value))
      return typeof value === "object" && Symbol.iterator in value ? [...value] : [value];
    // A form submits an array as an object with numeric keys.
    const indexed = Object.entries(value).filter(([key]) => /^\d+$/.test(key));
    return Array.from(Object.assign([], Object.fromEntries(indexed)));
  }

  _cleanType(value, options) {
    return value.map((inner) => this.element.clean(inner, { ...options, partial: false }));
  }

  _validateType(value, options) {
    if (value.length < this.min || value.length > this.max)
      throw new Error("has the wrong number of elements");
    value.forEach((inner, index) => within(index, () => this.element._assertValid(inner, options)));
  }

  initialize(value, model) {
    return value && value.map((inner) => this.element.initialize(inner, model));
  }

  toObject(value) {
    return value && Array.from(value, (inner) => this.element.toObject(inner));
  }

  _getField(path) {
    return path.length ? this.element._getField(path.slice(1)) : this;
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }
}

/** A document's `system`, shaped by the model registered for its type. The server knows no models. */
export class TypeDataField extends ObjectField {
  constructor(modelFor) {
    super();
    this.getModelForType = modelFor;
  }

  migrateSource(value, source) {
    if (isPlainObject(value)) this.getModelForType(source.type)?.migrateDataSafe(value);
  }

  _cleanType(value, { source, partial }) {
    return this.getModelForType(source.type)?.cleanData(value, { partial }) ?? value;
  }

  _validateType(value, { source }) {
    this.getModelForType(source.type)?.assertValid(value);
  }

  initialize(value, parent) {
    const Model = this.getModelForType(parent._source.type);
    return Model ? new Model(value, { parent, adopt: true }) : deepClone(value);
  }

  toObject(value) {
    return isPlainObject(value) ? deepClone(value) : value.toObject(false);
  }
}
