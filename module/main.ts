import "../styles/index.css";
import { SHARED_API } from "./actions/api.ts";
import { forgetWrites, noteWrites } from "./actions/write/arrivals.ts";
import { followClock } from "./actions/clock.ts";
import { ODD_API } from "./actions/odd/api.ts";
import { registerRules } from "./actions/registry.ts";
import { startRelay } from "./actions/request/relay.ts";
import { WEAVER_API } from "./actions/weaver/api.ts";
import { dropOnToken } from "./canvas/drop.ts";
import { floatChanges, floatNewCard, watchUnfinishedCards } from "./canvas/floating-text.ts";
import { keepDiceSecret } from "./chat/dice-so-nice.ts";
import { addAttacksToHud, lightStatuses } from "./canvas/token-hud.ts";
import { keepInitiativeSecret } from "./chat/initiative.ts";
import { WoundsMessage } from "./chat/message.ts";
import { watchWaiting } from "./chat/waiting.ts";
import { drawWelcome, outgrowWelcome, registerWelcome } from "./chat/welcome.ts";
import { addDamageEntries } from "./chat/odd/send-roll.ts";
import { registerCheckMenu } from "./check/menu.ts";
import {
  decorateTracker,
  endCombat,
  watchFights,
  WoundsCombat,
  WoundsCombatant,
} from "./combat/documents.ts";
import { ODD_COMBAT } from "./combat/odd/index.ts";
import { refreshMarks } from "./combat/odd/tracker.ts";
import { registerCombatStyle } from "./combat/style.ts";
import { WEAVER_COMBAT } from "./combat/weaver/style.ts";
import { applyEffectsFromItems } from "./compat/index.ts";
import { CardModel } from "./data/card.ts";
import { WoundsActor, WoundsItem } from "./data/documents.ts";
import { stampFormat } from "./data/format.ts";
import { configureOdd, ODD_MODELS } from "./data/odd/index.ts";
import { registerStatuses } from "./data/statuses.ts";
import { configureWeaver, WEAVER_MODELS } from "./data/weaver/index.ts";
import { ContestRoll, DamageRoll, SaveRoll } from "./dice/rolls.ts";
import { ODD } from "./rules/odd/index.ts";
import { ODD_PREP } from "./rules/odd/prep.ts";
import { WEAVER } from "./rules/weaver/index.ts";
import { WEAVER_PREP } from "./rules/weaver/prep.ts";
import { refreshHours } from "./sheets/odd/adventurer-sheet.ts";
import { addOddButtons, openNewAdventurer } from "./sheets/odd/directory.ts";
import { registerOddSheets } from "./sheets/odd/index.ts";
import { addPartyButtons } from "./sheets/party-buttons.ts";
import { dropOnHotbar, shortcut } from "./sheets/prep/hotbar.ts";
import { registerLinks } from "./sheets/prep/links.ts";
import { addPaletteTool, openPalette } from "./sheets/prep/palette.ts";
import { addPasteButton, openPaste } from "./sheets/prep/paste-dialog.ts";
import { registerPrep } from "./sheets/prep/registry.ts";
import { registerTour } from "./sheets/tour.ts";
import { registerWeaverSheets } from "./sheets/weaver/index.ts";

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = WoundsActor;
  CONFIG.Item.documentClass = WoundsItem;
  CONFIG.ChatMessage.documentClass = WoundsMessage;
  CONFIG.Combat.documentClass = WoundsCombat;
  CONFIG.Combatant.documentClass = WoundsCombatant;
  Object.assign(CONFIG.Actor.dataModels, WEAVER_MODELS.Actor, ODD_MODELS.Actor);
  Object.assign(CONFIG.Item.dataModels, WEAVER_MODELS.Item, ODD_MODELS.Item);
  CONFIG.ChatMessage.dataModels.card = CardModel;
  CONFIG.Dice.rolls.push(ContestRoll, SaveRoll, DamageRoll);

  applyEffectsFromItems();
  registerStatuses([
    { statuses: WEAVER.statuses, actorTypes: Object.keys(WEAVER_MODELS.Actor) },
    { statuses: ODD.statuses, actorTypes: Object.keys(ODD_MODELS.Actor) },
  ]);
  registerWelcome();
  configureWeaver();
  configureOdd();
  registerRules(WEAVER);
  registerRules(ODD);
  registerCombatStyle(WEAVER_COMBAT);
  registerCombatStyle(ODD_COMBAT);
  registerWeaverSheets();
  registerOddSheets();
  registerPrep(WEAVER_PREP);
  registerPrep(ODD_PREP);
  registerLinks();
  registerCheckMenu(async () => (await import("./system-check.ts")).systemCheck.render({ force: true }));

  Object.assign(game.system, {
    api: { weaver: WEAVER_API, odd: ODD_API, ...SHARED_API, shortcut, openPalette, openPaste },
  });
});

Hooks.once("ready", startRelay);
Hooks.once("ready", watchWaiting);
Hooks.on("dropCanvasData", dropOnToken);
Hooks.on("hotbarDrop", dropOnHotbar);
Hooks.on("getSceneControlButtons", addPaletteTool);
Hooks.on("renderTokenHUD", addAttacksToHud);
Hooks.on("renderTokenHUD", lightStatuses);
for (const kind of ["Actor", "Item", "Token", "ChatMessage"] as const)
  Hooks.on(`preCreate${kind}`, stampFormat);
Hooks.once("setup", registerTour);
Hooks.on("renderChatLog", drawWelcome);
Hooks.on("preCreateChatMessage", keepInitiativeSecret);
Hooks.on("createChatMessage", outgrowWelcome);
Hooks.once("ready", watchUnfinishedCards);
Hooks.on("createChatMessage", floatNewCard);
Hooks.on("updateChatMessage", floatChanges);
Hooks.on("diceSoNiceRollStart", keepDiceSecret);
Hooks.on("createChatMessage", noteWrites);
Hooks.on("updateChatMessage", noteWrites);
Hooks.on("deleteChatMessage", forgetWrites);
Hooks.on("updateWorldTime", followClock);
for (const hook of ["createActiveEffect", "updateActor", "updateCombatant", "deleteCombatant"] as const) {
  Hooks.on(hook, watchFights);
}
Hooks.on("deleteCombat", endCombat);
Hooks.on("renderCombatTracker", decorateTracker);
Hooks.on("renderActorDirectory", addPasteButton);
Hooks.on("renderActorDirectory", addPartyButtons);
Hooks.on("renderActorDirectory", addOddButtons);
Hooks.on("getChatMessageContextOptions", addDamageEntries);
Hooks.on("updateActor", refreshMarks);
Hooks.on("createActor", openNewAdventurer);
Hooks.on("updateWorldTime", refreshHours);
