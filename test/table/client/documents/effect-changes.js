import { ACTIVE_EFFECT_CHANGE_TYPES } from "../../common/constants.js";
import { DataModel } from "../../common/data-model.js";
import { changeTypeOf } from "../../common/effect-migration.js";
import { getProperty, getType, setProperty } from "../../common/utils.js";

const OPERATIONS = {
  add(current, delta) {
    if (typeof current === "boolean") return current || delta;
    if (Array.isArray(current) || getType(current) === "Set") return [...current, ...[delta].flat()];
    return current === undefined || current === null ? delta : current + delta;
  },
  subtract: (current, delta) => (current ?? 0) - delta,
  multiply: (current, delta) => (typeof current === "boolean" ? current && delta : current * delta),
  override: (current, delta) => delta,
  upgrade: (current, delta) => (delta > current ? delta : current),
  downgrade: (current, delta) => (delta < current ? delta : current),
};

/** An effect's changes in V14's shape, whichever version stored them. */
export function changesOf(effect) {
  const changes =
    game.release.generation >= 14
      ? effect.system.changes
      : effect.changes.map((change) => ({ ...change, type: changeTypeOf(change.mode) }));
  return changes.map((change) => ({
    ...change,
    priority: change.priority ?? ACTIVE_EFFECT_CHANGE_TYPES[change.type],
  }));
}

function cast(value, current) {
  if (typeof current === "number") return Number(value) || 0;
  if (typeof current === "string") return String(value);
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** Changes the actor's prepared data, and returns the new value. A schema field keeps it within its limits. */
export function applyChange(actor, { key, type, value }) {
  const current = getProperty(actor, key);
  let result = OPERATIONS[type]?.(current, cast(value, current));
  if (result === undefined) return undefined;
  const inModel = key.startsWith("system.") && actor.system instanceof DataModel;
  const field = inModel && actor.system.schema.getField(key.slice("system.".length));
  if (field) {
    const cleaned = field.clean(result);
    if (field.validate(cleaned)) return undefined;
    result = field.initialize(cleaned, actor.system);
  }
  setProperty(actor, key, result);
  return result;
}
