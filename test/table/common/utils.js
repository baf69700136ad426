// The part of `foundry.utils` that the table offers. Every export is published there.

/** Judged by the depth of the prototype chain, since tests hand Node's objects to a jsdom window. */
export function isPlainObject(value) {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function getType(value) {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  return ["Array", "Set", "Map", "Promise", "Error"].includes(tag) ? tag : "Unknown";
}

/** Copies arrays and plain objects. Instances of classes are shared, as in Foundry. */
export function deepClone(value) {
  if (Array.isArray(value)) return Array.from(value, deepClone);
  if (!isPlainObject(value)) return value;
  const clone = { ...value };
  for (const key in clone) if (typeof clone[key] === "object") clone[key] = deepClone(clone[key]);
  return clone;
}

export const duplicate = (value) => JSON.parse(JSON.stringify(value));

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value) || isPlainObject(value)) return Object.keys(value).length === 0;
  return ["Set", "Map"].includes(getType(value)) && value.size === 0;
}

export function objectsEqual(a, b) {
  const comparable = (Array.isArray(a) && Array.isArray(b)) || (isPlainObject(a) && isPlainObject(b));
  if (!comparable) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => objectsEqual(a[key], b[key]));
}

const isObject = (value) => value !== null && typeof value === "object";

export function getProperty(object, path) {
  if (!path || !isObject(object)) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((at, key) => (isObject(at) && key in at ? at[key] : undefined), object);
}

export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop();
  const target = keys.reduce((at, key) => (at[key] ??= {}), object);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

export function deleteProperty(object, path) {
  const keys = path.split(".");
  const last = keys.pop();
  const target = keys.length ? getProperty(object, keys.join(".")) : object;
  return isObject(target) && last in target && delete target[last];
}

/** Splits dotted keys at every depth, which is why a UUID cannot be a key in document data. */
export function expandObject(value) {
  if (Array.isArray(value)) return Array.from(value, expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded;
}

export function flattenObject(object) {
  const entries = Object.entries(object).flatMap(([key, value]) => {
    if (!isPlainObject(value) || isEmpty(value)) return [[key, value]];
    return Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf]);
  });
  return Object.fromEntries(entries);
}

export function mergeObject(original, other = {}, options = {}) {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  const { inplace = true, performDeletions = false } = options;
  const merge = (target, source, mayInsert) => {
    for (const [key, value] of Object.entries(source)) {
      if (performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
      else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
      else if (recursive && isPlainObject(value) && isPlainObject(target[key])) {
        merge(target[key], value, insertValues);
      } else if (target[key] === undefined ? mayInsert : overwrite) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

/** The parts of `other` that differ from `original`. */
export function diffObject(original, other, { inner = false } = {}) {
  const diff = {};
  for (const [key, value] of Object.entries(other)) {
    if (inner && !(key in original)) continue;
    if (isPlainObject(value) && isPlainObject(original[key])) {
      const nested = diffObject(original[key], value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!objectsEqual(original[key], value)) diff[key] = value;
  }
  return diff;
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16) {
  return Array.from({ length }, () => ID_CHARACTERS[Math.floor(Math.random() * ID_CHARACTERS.length)]).join(
    "",
  );
}

export function isNewerVersion(candidate, baseline) {
  return String(candidate).localeCompare(String(baseline), "en", { numeric: true }) > 0;
}

export const isSubclass = (cls, parent) => cls === parent || cls?.prototype instanceof parent;

export function debounce(callback, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (value) => String(value).replace(/[&<>"']/g, (character) => ENTITIES[character]);

/** Runs at most `max` tasks at a time, in the order that they were added. */
export class Semaphore {
  #waiting = [];
  active = 0;

  constructor(max = 1) {
    this.max = max;
  }

  get remaining() {
    return this.#waiting.length;
  }

  async add(task, ...args) {
    if (this.active < this.max) this.active++;
    else await new Promise((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      if (this.#waiting.length) this.#waiting.shift()();
      else this.active--;
    }
  }
}
