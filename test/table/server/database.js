import { applyChanges } from "../common/changes.js";
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, embeddedKey, WORLD_COLLECTIONS } from "../common/constants.js";
import { isGM, levelOn, mayModify } from "../common/permissions.js";
import { applyDelta, applyUpdate, byId, recordChildren, splitEmbedded } from "../common/sources.js";
import { hasProperty, randomID } from "../common/utils.js";

function find(sources, documentName, id) {
  const source = byId(sources, id);
  if (!source) throw new Error(`${documentName} "${id}" does not exist!`);
  return source;
}

/**
 * A world's documents, as plain data. A write works on copies and swaps them in, so one that throws
 * changes nothing.
 */
export class Database {
  collections = Object.fromEntries(Object.keys(WORLD_COLLECTIONS).map((name) => [name, []]));

  constructor(cleaner, manifest) {
    this.cleaner = cleaner;
    this.stamp = { coreVersion: cleaner.coreVersion, systemId: manifest.id, systemVersion: manifest.version };
  }

  /** Stores a document with no questions of permission. */
  seed(documentName, data) {
    this.collections[documentName].push(this.cleaner.clean(documentName, { _id: randomID(), ...data }));
  }

  /** Runs all of the operations or none, and returns the event to broadcast for each. */
  transact(userId, operations) {
    const saved = { ...this.collections };
    try {
      return operations.map((operation) => this.#run(byId(saved.User, userId), operation));
    } catch (error) {
      this.collections = saved;
      throw error;
    }
  }

  #run(user, { action, documentName, parentUuid, entries, options }) {
    const place = parentUuid ? this.#openParent(parentUuid, documentName) : this.#openWorld(documentName);
    const context = { user, documentName, place, options };
    const result = entries.map((entry) => {
      if (action === "create") return this.#create(entry, context);
      return action === "update" ? this.#update(entry, context) : this.#delete(entry, context);
    });
    // A change of combatants moves the turn index in the same write, so that nobody loses their turn.
    if (documentName === "Combatant" && "combatTurn" in options)
      place.ancestors[0].source.turn = options.combatTurn;
    // Clients take the whole top-level document afresh, so they cannot drift from the server.
    return { action, documentName, parentUuid, result, options, userId: user._id, ...place.save() };
  }

  #openWorld(documentName) {
    if (!(documentName in this.collections)) throw new Error(`A ${documentName} needs a parent document.`);
    const stored = new Set(this.collections[documentName]);
    const siblings = [...stored];
    const save = () => {
      // Activating a scene or a combat deactivates the others.
      const activated = siblings.findLast((source) => source.active && !stored.has(source));
      const settle = (source) =>
        activated && source.active && source !== activated ? { ...source, active: false } : source;
      const saved = (this.collections[documentName] = siblings.map(settle));
      return { rootName: documentName, roots: saved.filter((source) => !stored.has(source)) };
    };
    return { siblings, ancestors: [], save };
  }

  /** Walks a UUID down a copy of its top-level document. A token's one "child" is its synthetic actor. */
  #openParent(uuid, documentName) {
    const [rootName, rootId, ...path] = [...uuid.split("."), documentName];
    const stored = this.collections[rootName] ?? [];
    const original = find(stored, rootName, rootId);
    // A write inside one token copies and sends that token alone, so its cost does not grow with the scene.
    const token = path[0] === "Token" && path[1] && structuredClone(find(original.tokens, "Token", path[1]));
    const root = token
      ? { ...original, tokens: original.tokens.map((each) => (each._id === token._id ? token : each)) }
      : structuredClone(original);
    const ancestors = [{ documentName: rootName, source: root }];
    const place = { ancestors };
    let saveDelta;
    while (path.length) {
      const [childName, childId] = path.splice(0, 2);
      const { documentName: parentName, source: parent } = ancestors.at(-1);
      if (parentName === "Token") {
        const before = this.#actorOf(parent);
        if (parent.actorLink || !before) throw new Error(`Token "${parent._id}" has no actor of its own.`);
        const actors = [structuredClone(before)];
        Object.assign(place, { siblings: actors, delta: parent.delta });
        saveDelta = () => recordChildren(parent.delta, before, actors[0]);
      } else place.siblings = parent[embeddedKey(parentName, childName)];
      if (!place.siblings) throw new Error(`A ${parentName} cannot hold a ${childName}.`);
      if (childId)
        ancestors.push({ documentName: childName, source: find(place.siblings, childName, childId) });
    }
    place.save = () => {
      saveDelta?.();
      this.collections[rootName] = stored.map((source) => (source._id === rootId ? root : source));
      return token
        ? { rootName, roots: [], token: { scene: rootId, source: token } }
        : { rootName, roots: [root] };
    };
    return place;
  }

  #create(data, context) {
    const { user, documentName, place, options } = context;
    const _id = (options.keepId && data._id) || randomID();
    const earlier = byId(place.siblings, _id);
    if (earlier && place.ancestors.length) throw new Error(`The ${documentName} id [${_id}] already exists.`);
    if (earlier) this.#delete(_id, context);
    const _stats = { ...data._stats, ...this.#modifiedBy(user), createdTime: Date.now() };
    const source = this.cleaner.clean(documentName, { ...data, _id, _stats });
    this.#authorize("create", source, {}, context);
    if (source.ownership && !place.ancestors.length) source.ownership[user._id] = LEVELS.OWNER;
    place.siblings.push(source);
    return source;
  }

  #update(changes, context) {
    const { user, documentName, place } = context;
    const stored = find(place.siblings, documentName, changes._id);
    this.#authorize("update", stored, changes, context);
    this.cleaner.sanitize(documentName, stored.type, changes);
    const merged = applyUpdate(documentName, structuredClone(stored), changes);
    Object.assign(merged._stats, this.#modifiedBy(user));
    place.siblings[place.siblings.indexOf(stored)] = this.cleaner.clean(documentName, merged);
    if (documentName === "Actor" && place.delta)
      applyChanges(place.delta, splitEmbedded("Actor", changes).own);
    return changes;
  }

  #delete(id, context) {
    const { documentName, place } = context;
    if (documentName === "Actor" && place.delta)
      throw new Error("Delete the token, not its synthetic actor.");
    const stored = find(place.siblings, documentName, id);
    this.#authorize("delete", stored, {}, context);
    place.siblings.splice(place.siblings.indexOf(stored), 1);
    return id;
  }

  #modifiedBy(user) {
    return { ...this.stamp, modifiedTime: Date.now(), lastModifiedBy: user._id };
  }

  #authorize(action, source, changes, { user, documentName, place }) {
    if (isGM(user)) return;
    const owns = this.#level(user, [...place.ancestors, { documentName, source }]) === LEVELS.OWNER;
    const facts = { user, source, changes, owns, embedded: place.ancestors.length > 0 };
    const reserved = this.cleaner.declared(documentName, source.type, "gmOnlyFields");
    if (!mayModify(documentName, action, facts) || reserved.some((path) => hasProperty(changes, path))) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${source._id}]`);
    }
  }

  /** Items and effects follow their holder; tokens and combatants follow their actor. */
  #level(user, lineage) {
    const { documentName, source } = lineage.at(-1);
    if (["Item", "ActiveEffect"].includes(documentName) && lineage.length > 1) {
      return this.#level(user, lineage.slice(0, -1));
    }
    if (documentName === "Token") return levelOn(this.#actorOf(source) ?? {}, user);
    if (documentName !== "Combatant") return levelOn(source, user);
    const sceneId = source.sceneId ?? lineage[0].source.scene;
    const token = byId(byId(this.collections.Scene, sceneId)?.tokens ?? [], source.tokenId);
    return levelOn(this.#actorOf(token ?? { actorId: source.actorId, actorLink: true }) ?? {}, user);
  }

  #actorOf({ actorId, actorLink, delta }) {
    const base = byId(this.collections.Actor, actorId);
    return base && !actorLink ? applyDelta(base, delta) : base;
  }
}
