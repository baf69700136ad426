export function parseUuid(uuid) {
  if (typeof uuid !== "string" || !uuid) return null;
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" && parts.splice(0, 3).slice(1).join(".");
  const [primaryType, primaryId, ...embedded] = parts;
  const [type, id] = parts.slice(-2);
  const collection = pack ? game.packs.get(pack) : game.collections.get(primaryType);
  return { uuid, collection, primaryType, primaryId, embedded, type, id };
}

function descend(document, [name, id, ...rest]) {
  if (!document || !name) return document ?? null;
  if (document.documentName !== "Token") return descend(document.getEmbeddedDocument(name, id), rest);
  if (document.actorLink) throw new Error(`${document.uuid} is linked, so it has no synthetic actor.`);
  return descend(document.actor, rest);
}

/** For a pack whose document is not loaded, this gives the index entry. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  const { collection, primaryId, embedded } = parseUuid(uuid) ?? {};
  if (!collection) return null;
  if (!("index" in collection) || collection.has(primaryId))
    return descend(collection.get(primaryId), embedded);
  if (embedded.length && strict) throw new Error(`${uuid} is embedded in a pack, so it needs fromUuid.`);
  return embedded.length ? null : (collection.index.get(primaryId) ?? null);
}

export async function fromUuid(uuid) {
  const { collection, primaryId } = parseUuid(uuid) ?? {};
  if (collection && "index" in collection) await collection.getDocument(primaryId);
  return fromUuidSync(uuid, { strict: false });
}
