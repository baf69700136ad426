import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, USER_ROLES } from "./constants.js";

export const isGM = (user) => user.role >= USER_ROLES.ASSISTANT;

/** A player's level on a document that stands by itself, from its source. */
export function levelOn(source, user) {
  if (source.author === user._id) return LEVELS.OWNER;
  return source.ownership?.[user._id] ?? source.ownership?.default ?? LEVELS.NONE;
}

const only = (changes, keys) => Object.keys(changes).every((key) => key === "_id" || keys.includes(key));
const owner = ({ owns }) => owns;
const embeddedOwner = ({ owns, embedded }) => owns && embedded;
const author = ({ source, user }) => source.author === user._id;
const ownerUpdate = ({ owns, changes }) => owns && !("ownership" in changes) && !("author" in changes);

/** What a player may do in a new world. Whatever is not listed takes a GM. */
const PLAYER_RULES = {
  Actor: { update: ownerUpdate },
  Item: { create: embeddedOwner, update: owner, delete: owner },
  ActiveEffect: { create: owner, update: owner, delete: owner },
  ChatMessage: { create: author, update: ownerUpdate, delete: author },
  Macro: { create: author, update: ownerUpdate, delete: owner },
  Token: { update: owner },
  Combat: { update: ({ changes }) => only(changes, ["round", "turn"]) },
  Combatant: {
    create: owner,
    update: ({ owns, changes }) => owns && only(changes, ["initiative", "flags", "defeated", "system"]),
    delete: owner,
  },
  User: { update: ({ source, user, changes }) => source._id === user._id && !("role" in changes) },
};

/** `facts` holds the `user`, the document's `source`, any `changes`, and whether it `owns` and is `embedded`. */
export function mayModify(documentName, action, facts) {
  return isGM(facts.user) || Boolean(PLAYER_RULES[documentName]?.[action]?.(facts));
}
