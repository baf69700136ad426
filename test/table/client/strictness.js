// Makes a read throw when it names something that the table lacks, or the version lacks or deprecates.
import { deprecate, forbid, lacks } from "../common/strict.js";
import { DocumentCollection } from "./collections.js";
import { CompendiumCollection } from "./compendium.js";
import { Roll } from "./dice/roll.js";
import * as documents from "./documents/index.js";
import { Game } from "./game.js";

const { ActiveEffect, ChatMessage, Combat, TokenDocument } = documents;

const MOVED_GLOBALS = {
  ActorSheet: "foundry.applications.sheets.ActorSheetV2",
  Actors: "foundry.documents.collections.Actors",
  Application: "foundry.applications.api.ApplicationV2",
  ChatLog: "foundry.applications.sidebar.tabs.ChatLog",
  CombatTracker: "foundry.applications.sidebar.tabs.CombatTracker",
  ContextMenu: "foundry.applications.ux.ContextMenu",
  Dialog: "foundry.applications.api.DialogV2",
  DocumentSheetConfig: "foundry.applications.apps.DocumentSheetConfig",
  DragDrop: "foundry.applications.ux.DragDrop",
  FormApplication: "foundry.applications.api.ApplicationV2",
  FormDataExtended: "foundry.applications.ux.FormDataExtended",
  ItemSheet: "foundry.applications.sheets.ItemSheetV2",
  Items: "foundry.documents.collections.Items",
  TextEditor: "foundry.applications.ux.TextEditor",
  Token: "foundry.canvas.placeables.Token",
  loadTemplates: "foundry.applications.handlebars.loadTemplates",
  renderTemplate: "foundry.applications.handlebars.renderTemplate",
};

/** Bare names that V13 still warns about and V14 has dropped. */
const BARE_UTILS = [
  "deepClone",
  "duplicate",
  "expandObject",
  "flattenObject",
  "getProperty",
  "mergeObject",
  "randomID",
  "setProperty",
];

function deny(target, prefix, keys) {
  for (const key of keys) forbid(target, key, () => lacks(prefix + key));
}

/** Names that Foundry does not use stay free for the system's own properties. */
function denyMissing(cls, label, { instance, statics }) {
  deny(
    cls.prototype,
    `${label}#`,
    instance.filter((key) => !(key in cls.prototype)),
  );
  deny(
    cls,
    `${label}.`,
    statics.filter((key) => !(key in cls)),
  );
}

function restrictV13() {
  deprecate(globalThis, "", Object.fromEntries(BARE_UTILS.map((name) => [name, `foundry.utils.${name}`])));
  deny(ChatMessage, "ChatMessage.", ["applyMode"]);
  deny(ChatMessage.prototype, "ChatMessage#", ["applyMode"]);
  deny(ActiveEffect.prototype, "ActiveEffect#", ["showIcon", "start"]);
}

function restrictV14() {
  deprecate(ChatMessage, "ChatMessage.", { applyRollMode: "applyMode" });
  deprecate(ChatMessage.prototype, "ChatMessage#", { applyRollMode: "applyMode" });
  deprecate(ActiveEffect.prototype, "ActiveEffect#", { changes: "system.changes" });
  deprecate(CONFIG.Dice, "CONFIG.Dice.", { rollModes: "CONFIG.ChatMessage.modes" });
  deprecate(CONST, "CONST.", {
    ACTIVE_EFFECT_MODES: "ACTIVE_EFFECT_CHANGE_TYPES",
    DICE_ROLL_MODES: "CONFIG.ChatMessage.modes",
  });
}

/** `members` holds the names of Foundry's members, by class. */
export function enforceStrictness(generation, members) {
  for (const cls of Object.values(documents)) {
    denyMissing(cls, cls.name, members[cls.documentName]);
    denyMissing(cls, cls.name, members.Document);
  }
  denyMissing(DocumentCollection, "DocumentCollection", members.Collection);
  denyMissing(CompendiumCollection, "CompendiumCollection", members.Pack);
  denyMissing(Roll, "Roll", members.Roll);
  denyMissing(Game, "Game", members.game);
  deny(TokenDocument.prototype, "TokenDocument#", ["level"]);

  deprecate(globalThis, "", MOVED_GLOBALS);
  deprecate(ChatMessage.prototype, "ChatMessage#", { getHTML: "renderHTML", user: "author" });
  deprecate(ActiveEffect.prototype, "ActiveEffect#", { icon: "img", label: "name" });
  deprecate(Combat.prototype, "Combat#", {
    getCombatantByActor: "getCombatantsByActor",
    getCombatantByToken: "getCombatantsByToken",
  });
  if (generation >= 14) restrictV14();
  else restrictV13();
}
