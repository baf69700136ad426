import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

const TYPES = "@league-of-foundry-developers/foundry-vtt-types";

const FILES = {
  Document: ["common/abstract/data", "common/abstract/document", "client/documents/abstract/client-document"],
  ActiveEffect: ["client/documents/active-effect"],
  Actor: ["client/documents/actor"],
  ChatMessage: ["client/documents/chat-message"],
  Combat: ["client/documents/combat"],
  Combatant: ["client/documents/combatant"],
  Folder: ["client/documents/folder"],
  Item: ["client/documents/item"],
  JournalEntry: ["client/documents/journal-entry"],
  JournalEntryPage: ["client/documents/journal-entry-page"],
  Macro: ["client/documents/macro"],
  Scene: ["client/documents/scene"],
  Token: ["client/documents/token"],
  User: ["client/documents/user"],
  Collection: ["client/documents/abstract/document-collection", "client/documents/abstract/world-collection"],
  Pack: ["client/documents/collections/compendium-collection"],
  Roll: ["client/dice/roll"],
  game: ["client/game"],
};

const CLASS_BODY = /^declare (?:abstract )?class .*?^\}/gms;
const CLASS_MEMBER =
  /^ {2}(static |protected static )?(?:(?:protected|override|readonly|abstract|get) )*(\w+)\??[(<:]/gm;
const SCHEMA_BODY = /^ {2}interface Schema .*?^ {2}\}/gms;
const SCHEMA_FIELD = /^ {4}(\w+):/gm;

function readMembers(files, root) {
  const text = files.map((file) => readFileSync(path.join(root, `${file}.d.mts`), "utf8")).join("\n");
  const within = (body, member) => [...(text.match(body) ?? []).join("\n").matchAll(member)];
  const members = within(CLASS_BODY, CLASS_MEMBER);
  const names = (isStatic) =>
    members.filter((match) => Boolean(match[1]) === isStatic).map((match) => match[2]);
  const fields = within(SCHEMA_BODY, SCHEMA_FIELD).map((match) => match[1]);
  return { instance: [...names(false), ...fields], statics: names(true) };
}

let members;

/**
 * The names of Foundry's members, by class, from the public V13 types. With these the client can tell
 * a member that the table lacks from a property of the system's own that is not set yet.
 */
export function foundryMembers() {
  if (members) return members;
  const folders = createRequire(import.meta.url).resolve.paths(TYPES);
  const root = folders.map((folder) => path.join(folder, TYPES, "src/foundry")).find(existsSync);
  members = Object.fromEntries(
    Object.entries(FILES).map(([name, files]) => [name, readMembers(files, root)]),
  );
  return members;
}
