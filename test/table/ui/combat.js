import { classNames, h, iconButton } from "../apps/dom.js";
import { attachContextMenu } from "./context-menu.js";
import { changesTo, confirmed } from "./panel.js";
import { SidebarTab } from "./sidebar.js";
import { shownEffects } from "./token.js";

const control = (icon, label, action, classes = "combat-control") =>
  iconButton(icon, label, { class: `inline-control ${classes}`, "data-action": action });

const wideControl = (label, action) =>
  h("button.combat-control.combat-control-lg", { type: "button", "data-action": action }, label);

const combatantAt = (element) =>
  game.combat.combatants.get(element.closest("[data-combatant-id]").dataset.combatantId);

export class CombatTracker extends SidebarTab {
  static HOOKS = [...changesTo("Combat", "Combatant", "Token", "ActiveEffect"), "updateActor", "canvasReady"];
  static DEFAULT_OPTIONS = {
    id: "combat",
    classes: ["combat-sidebar"],
    actions: {
      addTokens() {
        const { controlled, placeables } = canvas.tokens;
        const tokens = controlled.length ? controlled : placeables;
        return TokenDocument.createCombatants(tokens.map((token) => token.document));
      },
      async endCombat() {
        if (await confirmed("End Encounter", "End this encounter and empty the tracker?"))
          await game.combat.delete();
      },
      activateCombatant: (event, row) => canvas.tokens.get(combatantAt(row).tokenId)?.control(),
      rollInitiative: (event, button) => game.combat.rollInitiative([combatantAt(button).id]),
      toggleHidden: (event, button) => combatantAt(button).update({ hidden: !combatantAt(button).hidden }),
      toggleDefeated: (event, button) => toggleDefeated(combatantAt(button)),
    },
  };

  get viewed() {
    return game.combat ?? null;
  }

  async _prepareContext() {
    return { combat: this.viewed, user: game.user };
  }

  async _renderHTML({ combat }) {
    const turns = combat?.turns.filter((combatant) => combatant.visible) ?? [];
    return {
      header: header(combat),
      tracker: h("ol.combat-tracker.plain", {}, turns.map(row)),
      footer: h("nav.combat-controls", { "data-tooltip-direction": "UP" }, combat && footerControls(combat)),
    };
  }

  async _onFirstRender() {
    const entry = (label, icon, act) => ({
      label,
      icon,
      visible: game.user.isGM,
      onClick: (event, li) => act(combatantAt(li)),
    });
    attachContextMenu(this, ".combatant", [
      entry("Clear Initiative", "rotate-left", (combatant) => combatant.update({ initiative: null })),
      entry("Remove Participant", "trash", (combatant) => combatant.delete()),
    ]);
  }

  /** The remaining controls are named after the Combat methods that they call. */
  _onClickAction(event, target) {
    if (event.button === 0 && target.matches(".combat-control")) game.combat[target.dataset.action]();
  }
}

async function toggleDefeated(combatant) {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
    active: defeated,
    overlay: true,
  });
}

function header(combat) {
  const { isGM } = game.user;
  const stage = combat?.started ? `Round ${combat.round}` : "Not Started";
  const rolls = [control("users", "Roll All", "rollAll"), control("users-gear", "Roll NPCs", "rollNPC")];
  const add = control("plus", "Add the selected tokens, or all of them", "addTokens");
  return h(
    "header.combat-tracker-header",
    {},
    h(
      "div.encounter-controls",
      { class: combat && "combat" },
      h("div.control-buttons.left.flexrow", {}, isGM && combat && rolls),
      h("strong.encounter-title", {}, combat ? stage : "No Encounter"),
      h("div.control-buttons.right.flexrow", {}, isGM && canvas.ready && add),
    ),
  );
}

function row(combatant) {
  const { id, name, img, hidden, isDefeated, initiative, isOwner, actor, parent: combat } = combatant;
  const toggle = (icon, label, action, active) =>
    control(icon, label, action, classNames({ "combatant-control": true, active }));
  const toggles = [
    toggle("eye-slash", "Toggle Visibility", "toggleHidden", hidden),
    toggle("skull", "Mark Defeated", "toggleDefeated", isDefeated),
  ];
  const effects = shownEffects(actor).map((effect) =>
    h("img.token-effect", { src: effect.img, alt: effect.name }),
  );
  const roll = isOwner && control("dice-d20", "Roll Initiative", "rollInitiative", "combatant-control roll");
  return h(
    "li.combatant",
    {
      class: classNames({
        active: combat.started && combat.combatant === combatant,
        hide: hidden,
        defeated: isDefeated,
      }),
      "data-combatant-id": id,
      "data-action": "activateCombatant",
      ondblclick: ({ target }) => !target.closest("button") && actor?.sheet.render({ force: true }),
    },
    h("img.token-image", { src: img, alt: "" }),
    h(
      "div.token-name",
      {},
      h("strong.name", {}, name),
      h("div.combatant-controls", {}, game.user.isGM && toggles, h("div.token-effects", {}, effects)),
    ),
    h("div.token-initiative", {}, initiative === null ? roll : h("span", {}, initiative)),
  );
}

function footerControls(combat) {
  if (!game.user.isGM)
    return combat.started && combat.combatant?.isOwner && wideControl("End Turn", "nextTurn");
  if (!combat.started)
    return [wideControl("Begin Combat", "startCombat"), control("xmark", "End Combat", "endCombat")];
  return [
    control("backward-step", "Previous Round", "previousRound"),
    control("arrow-left", "Previous Turn", "previousTurn"),
    wideControl("End Combat", "endCombat"),
    control("arrow-right", "Next Turn", "nextTurn"),
    control("forward-step", "Next Round", "nextRound"),
  ];
}
