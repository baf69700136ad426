// The requester's half of a write: pre-hooks, validation and the request.
import { isOperatorKey } from "../common/changes.js";
import { deprecated, lacks } from "../common/strict.js";
import { deepClone, expandObject, isEmpty, isPlainObject } from "../common/utils.js";
import { connection } from "./connection.js";
import { Hooks } from "./hooks.js";
import { applyEvent, collectionOf } from "./sync.js";

const DEFAULTS = { create: { renderSheet: false }, update: { diff: true, recursive: true }, delete: {} };

/** Invalid data is reported and skipped, not thrown at the caller. */
function unlessInvalid(attempt) {
  try {
    return attempt();
  } catch (error) {
    Hooks.onError("validation", error, { log: "error", notify: "error" });
  }
}

function refuseOldOperators(changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (isOperatorKey(key)) throw deprecated(`The update key "${key}"`, "_del or _replace");
    if (isPlainObject(value)) refuseOldOperators(value);
  }
}

/** Each resolves to the document and its entry in the request, or to nothing if the write is off. */
const PREPARE = {
  async create(input, { documentClass, parent, options }) {
    const data = isPlainObject(input) ? expandObject(input) : input.toObject();
    const source = options.keepId ? deepClone(data) : { ...data, _id: null };
    const document = unlessInvalid(() => new documentClass(source, { parent }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) return;
    if (
      !options.noHook &&
      !Hooks.call(`preCreate${document.documentName}`, document, data, options, game.userId)
    )
      return;
    return { document, entry: document.toObject() };
  },

  async update(input, { collection, options }) {
    const changes = expandObject(input);
    if (game.release.generation >= 14) refuseOldOperators(changes);
    const document = collection.get(changes._id, { strict: true });
    if ((await document._preUpdate(changes, options, game.user)) === false) return;
    if (
      !options.noHook &&
      !Hooks.call(`preUpdate${document.documentName}`, document, changes, options, game.userId)
    )
      return;
    const diff = unlessInvalid(() => document.updateSource(changes, { ...options, dryRun: true }));
    return isEmpty(diff) ? undefined : { document, entry: { ...diff, _id: document.id } };
  },

  async delete(id, { collection, options }) {
    const document = collection.get(id, { strict: true });
    if ((await document._preDelete(options, game.user)) === false) return;
    if (!options.noHook && !Hooks.call(`preDelete${document.documentName}`, document, options, game.userId))
      return;
    return { document, entry: id };
  },
};

async function prepare(action, documentName, inputs, { parent = null, pack, ...given } = {}) {
  if (pack) throw new Error(`The pack ${pack} is locked.`);
  if (parent && !parent.id) throw new Error(`A ${documentName} needs a parent that has been saved.`);
  if ("temporary" in given) throw lacks("temporary option");
  const { documentClass } = CONFIG[documentName];
  const collection = collectionOf(documentName, parent);
  const options = { render: true, ...DEFAULTS[action], ...given, action, parent };
  const prepared = [];
  for (const input of options.deleteAll ? [...collection.keys()] : inputs) {
    prepared.push(await PREPARE[action](input, { documentClass, collection, parent, options }));
  }
  const allowed = prepared.filter(Boolean);
  if (!allowed.length) return null;
  const entries = allowed.map(({ entry }) => entry);
  const operation = Object.assign(options, {
    [{ create: "data", update: "updates", delete: "ids" }[action]]: entries,
  });
  const verb = action[0].toUpperCase() + action.slice(1);
  const documents = allowed.map(({ document }) => document);
  if ((await documentClass[`_pre${verb}Operation`](documents, operation, game.user)) === false) return null;
  const sent = { ...operation, parent: undefined, data: undefined, updates: undefined, ids: undefined };
  return { action, documentName, parentUuid: parent?.uuid, entries, options: sent };
}

const send = (operations) => connection.request("modify", operations, (events) => events.map(applyEvent));

/** Resolves to the documents that were written. */
export async function write(action, documentName, inputs, options) {
  if (!Array.isArray(inputs)) throw new Error(`To ${action} ${documentName} documents, pass an array.`);
  const operation = await prepare(action, documentName, inputs, options);
  return operation ? (await send([operation]))[0] : [];
}

/** V14's all-or-nothing write. Resolves to the documents of each operation. */
export async function modifyBatch(batch) {
  const operations = [];
  for (const { action, documentName, data, updates, ids, ...options } of batch) {
    operations.push(await prepare(action, documentName, data ?? updates ?? ids, options));
  }
  const results = await send(operations.filter(Boolean));
  return operations.map((operation) => (operation ? results.shift() : []));
}
