// Operations on the plain source data of documents.
import { applyChanges } from "./changes.js";
import { EMBEDDED, embeddedIn } from "./constants.js";
import { deepClone, objectsEqual } from "./utils.js";

export const byId = (sources, id) => sources.find((source) => source._id === id);

/** Separates an update's own changes from those to its embedded collections. */
export function splitEmbedded(documentName, changes) {
  const own = { ...changes };
  const embedded = [];
  for (const [key, childName] of embeddedIn(documentName)) {
    if (own[key]) embedded.push({ key, childName, children: own[key] });
    delete own[key];
  }
  return { own, embedded };
}

/** Applies an update in place. Unlike other arrays, embedded collections merge by id. */
export function applyUpdate(documentName, source, changes) {
  const { own, embedded } = splitEmbedded(documentName, changes);
  for (const { key, childName, children } of embedded) {
    for (const child of children) {
      const existing = byId(source[key], child._id);
      if (existing) applyUpdate(childName, existing, child);
      else source[key].push(deepClone(child));
    }
  }
  return applyChanges(source, own);
}

/** An unlinked token's actor: the base actor, overlaid with the token's delta. */
export function applyDelta(base, delta) {
  const { own, embedded } = splitEmbedded("Actor", delta);
  const actor = applyChanges(deepClone(base), { ...own, _id: base._id });
  for (const { key, children } of embedded) {
    const inherited = actor[key].map((child) => deepClone(byId(children, child._id)) ?? child);
    const added = children.filter((child) => !byId(actor[key], child._id));
    actor[key] = [...inherited, ...deepClone(added)].filter((child) => !child._tombstone);
  }
  return actor;
}

/** Copies into a delta the items and effects that a write touched. The others stay inherited. */
export function recordChildren(delta, before, after) {
  for (const key of Object.keys(EMBEDDED.Actor)) {
    const records = new Map(delta[key]?.map((child) => [child._id, child]));
    for (const { _id } of before[key]) {
      if (!byId(after[key], _id)) records.set(_id, { _id, _tombstone: true });
    }
    for (const child of after[key]) {
      if (objectsEqual(child, byId(before[key], child._id))) continue;
      if (records.get(child._id)?._tombstone) records.delete(child._id);
      records.set(child._id, child);
    }
    delta[key] = [...records.values()];
  }
}
