export const DOCUMENT_OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const ACTIVE_EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };

/** V14's change types, with their default priorities. */
export const ACTIVE_EFFECT_CHANGE_TYPES = {
  custom: 0,
  multiply: 10,
  add: 20,
  subtract: 20,
  downgrade: 30,
  upgrade: 40,
  override: 50,
};

/** The build that the table plays for each generation. */
export const BUILDS = { 13: 346, 14: 366 };

/** The lowest role that holds each permission in a new world. */
export const PERMISSION_ROLES = {
  ACTOR_CREATE: USER_ROLES.ASSISTANT,
  FILES_BROWSE: USER_ROLES.TRUSTED,
  ITEM_CREATE: USER_ROLES.ASSISTANT,
  MACRO_SCRIPT: USER_ROLES.PLAYER,
  MANUAL_ROLLS: USER_ROLES.TRUSTED,
  MESSAGE_WHISPER: USER_ROLES.PLAYER,
  QUERY_USER: USER_ROLES.PLAYER,
  SETTINGS_MODIFY: USER_ROLES.ASSISTANT,
  TOKEN_CREATE: USER_ROLES.ASSISTANT,
  TOKEN_DELETE: USER_ROLES.ASSISTANT,
};

/** For each document type, the key of `game` that holds it in a world. */
export const WORLD_COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
  Macro: "macros",
  JournalEntry: "journal",
};

/** For each document type, its embedded collections: field name to document type. */
export const EMBEDDED = {
  Actor: { items: "Item", effects: "ActiveEffect" },
  Item: { effects: "ActiveEffect" },
  Scene: { tokens: "Token" },
  Combat: { combatants: "Combatant" },
  JournalEntry: { pages: "JournalEntryPage" },
};

export const embeddedIn = (documentName) => Object.entries(EMBEDDED[documentName] ?? {});

export const embeddedKey = (parentName, childName) =>
  embeddedIn(parentName).find(([, name]) => name === childName)?.[0];
