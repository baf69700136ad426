import * as constants from "../common/constants.js";
import { strict } from "../common/strict.js";
import { Roll } from "./dice/roll.js";
import * as terms from "./dice/terms.js";
import { ActiveEffectTypeDataModel } from "./documents/active-effect.js";
import * as documents from "./documents/index.js";
import { modeRegistry } from "./message-modes.js";

const STATUSES = [
  ["dead", "Dead", "skull"],
  ["unconscious", "Unconscious", "unconscious"],
  ["sleep", "Asleep", "sleep"],
  ["stun", "Stunned", "daze"],
  ["prone", "Prone", "falling"],
  ["blind", "Blind", "blind"],
  ["invisible", "Invisible", "invisible"],
];

export function createConstants(generation) {
  const { DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES, ACTIVE_EFFECT_MODES, ACTIVE_EFFECT_CHANGE_TYPES } =
    constants;
  const versioned =
    generation >= 14
      ? { ACTIVE_EFFECT_CHANGE_TYPES, ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } }
      : {
          ACTIVE_EFFECT_MODES,
          DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
        };
  const all = {
    BASE_DOCUMENT_TYPE: "base",
    TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
    CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
    DEFAULT_TOKEN: documents.Actor.DEFAULT_ICON,
    DOCUMENT_OWNERSHIP_LEVELS,
    GRID_TYPES: { GRIDLESS: 0, SQUARE: 1 },
    SORT_INTEGER_DENSITY: 100_000,
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    USER_ROLES,
    ...versioned,
  };
  return strict(all, "CONST");
}

/** V14's list can also be read and written by id. */
function keyedById(statuses) {
  const isId = (key) => typeof key === "string" && !(key in statuses) && !/^\d+$/.test(key);
  const indexOf = (key) => statuses.findIndex(({ id }) => id === key);
  return new Proxy(statuses, {
    get: (list, key) => list[isId(key) ? indexOf(key) : key],
    set: (list, key, value) =>
      Reflect.set(list, !isId(key) ? key : indexOf(key) < 0 ? list.length : indexOf(key), value),
  });
}

export function createConfig(generation) {
  const isV14 = generation >= 14;
  const extras = {
    ActiveEffect: isV14
      ? { dataModels: { base: ActiveEffectTypeDataModel }, expiryAction: "update" }
      : { legacyTransferral: false },
    Actor: { trackableAttributes: {} },
    ChatMessage: { batchSize: 100, ...(isV14 && { modes: modeRegistry() }) },
    Combat: { initiative: { formula: null, decimals: 2 } },
  };
  const sections = {
    Dice: {
      rolls: [Roll],
      types: [terms.Die],
      terms: { d: terms.Die },
      termTypes: { ...terms },
      randomUniform: Math.random,
      ...(!isV14 && { rollModes: modeRegistry() }),
    },
    TextEditor: { enrichers: [] },
    time: { roundTime: 0, turnTime: 0 },
  };
  for (const documentClass of Object.values(documents)) {
    const { documentName } = documentClass;
    sections[documentName] = {
      documentClass,
      dataModels: {},
      typeLabels: {},
      typeIcons: {},
      ...extras[documentName],
    };
  }

  let statuses = STATUSES.map(([id, name, icon]) => ({ id, name, img: `icons/svg/${icon}.svg` }));
  const config = {
    ...Object.fromEntries(
      Object.entries(sections).map(([name, section]) => [name, strict(section, `CONFIG.${name}`)]),
    ),
    queries: {},
    sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
    ui: {},
    specialStatusEffects: {
      DEFEATED: "dead",
      INVISIBLE: "invisible",
      BLIND: "blind",
      BURROW: "burrow",
      HOVER: "hover",
      FLY: "fly",
    },
    get statusEffects() {
      return isV14 ? keyedById(statuses) : statuses;
    },
    set statusEffects(list) {
      statuses = list;
    },
  };
  // By custom, a package keeps its own configuration under a name in capitals.
  return strict(config, "CONFIG", { optional: (key) => key === key.toUpperCase() });
}
