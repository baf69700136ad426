// Updates travel as nested objects in V13's notation: "-=key" deletes and "==key" replaces.
import { deepClone, isEmpty, isPlainObject, objectsEqual } from "./utils.js";

/** V14's `_del` is an instance of this. */
export class ForcedDeletion {}

/** V14's `_replace(value)` makes one of these. */
export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }

  static create(value) {
    return new ForcedReplacement(value);
  }
}

export const isOperatorKey = (key) => key.startsWith("-=") || key.startsWith("==");

/** Merges objects and replaces everything else, in place. Both versions' operators are understood. */
export function applyChanges(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || key === "__proto__") continue;
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (value instanceof ForcedDeletion) delete target[key];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (value instanceof ForcedReplacement) target[key] = deepClone(value.value);
    else if (!isPlainObject(value)) target[key] = deepClone(value);
    else target[key] = applyChanges(isPlainObject(target[key]) ? target[key] : {}, value);
  }
  return target;
}

/** The changes that turn `before` into `after`. Keys of `forced` are included even when equal. */
export function changesBetween(before, after, forced = {}) {
  const changes = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [old, value] = [before[key], after[key]];
    if (value === undefined) {
      if (old !== undefined) changes[`-=${key}`] = null;
    } else if (isPlainObject(old) && isPlainObject(value)) {
      const nested = changesBetween(old, value, isPlainObject(forced[key]) ? forced[key] : {});
      if (!isEmpty(nested)) changes[key] = nested;
    } else if (key in forced || !objectsEqual(old, value)) changes[key] = deepClone(value);
  }
  return changes;
}

/** Rewrites deletions the way V14 shows them to hooks. */
export function withOperators(changes) {
  if (!isPlainObject(changes)) return changes;
  const entries = Object.entries(changes).map(([key, value]) =>
    key.startsWith("-=") ? [key.slice(2), new ForcedDeletion()] : [key, withOperators(value)],
  );
  return Object.fromEntries(entries);
}
