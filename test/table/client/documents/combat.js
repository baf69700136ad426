import { defineHidden } from "../../common/data-model.js";
import { mergeObject } from "../../common/utils.js";
import { Hooks } from "../hooks.js";
import { applyVisibility, modeFrom } from "../message-modes.js";
import { Document } from "./document.js";
import { runTurnEvents } from "./turn-events.js";

/** Moves to a round and turn, after the hook that only the initiator sees. */
async function advance(combat, hook, changes, direction) {
  const delta = combat.getTimeDelta(combat.round, combat.turn, changes.round, changes.turn);
  const options = { direction, worldTime: { delta } };
  Hooks.callAll(hook, combat, changes, options);
  await combat.update(changes, options);
  return combat;
}

function noteProgress(combat, options) {
  const [previous, current] = [combat.current, combat._getCurrentState()];
  combat.current = current;
  if (previous.round === current.round && previous.combatantId === current.combatantId) return;
  combat.previous = previous;
  if (options.turnEvents === false) return;
  combat
    ._manageTurnEvents()
    .catch((error) => Hooks.onError("Combat#_manageTurnEvents", error, { log: "error" }));
}

export class Combat extends Document {
  static documentName = "Combat";
  static CONFIG_SETTING = "combatTrackerConfig";

  _configure(options) {
    super._configure(options);
    defineHidden(this, { turns: [], current: null, previous: undefined });
  }

  prepareData() {
    super.prepareData();
    this.current ??= this._getCurrentState();
  }

  prepareDerivedData() {
    this.setupTurns();
  }

  /** The comparison is passed unbound, so an override cannot use `this`. */
  setupTurns() {
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(combatant = this.combatant) {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: combatant?.id ?? null,
      tokenId: combatant?.tokenId ?? null,
    };
  }

  get combatant() {
    return this.turn === null ? null : this.turns[this.turn];
  }

  get nextCombatant() {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }

  get started() {
    return this.round > 0;
  }

  get visible() {
    return true;
  }

  get isActive() {
    return this.active && (!this.scene || this.scene.isView);
  }

  get isView() {
    return game.combat === this;
  }

  get settings() {
    return game.settings.get("core", Combat.CONFIG_SETTING);
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }

  getCombatantsByActor(actor) {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter((combatant) => combatant.actor?.id === (actor.id ?? actor));
  }

  getTimeDelta(fromRound, fromTurn, toRound, toTurn) {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  // Moving on

  async activate(options) {
    return [await this.update({ active: true }, options)].filter(Boolean);
  }

  async startCombat() {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextTurn() {
    const takesTurn = (combatant) => !(this.settings.skipDefeated && combatant.isDefeated);
    const turn = this.turns.findIndex(
      (combatant, index) => index > (this.turn ?? -1) && takesTurn(combatant),
    );
    if (!this.started || turn < 0) return this.nextRound();
    return advance(this, "combatTurn", { round: this.round, turn }, 1);
  }

  async previousTurn() {
    if (!this.started) return this;
    if (this.turn === 0 || !this.turns.length) return this.previousRound();
    return advance(this, "combatTurn", { round: this.round, turn: (this.turn ?? this.turns.length) - 1 }, -1);
  }

  async nextRound() {
    const first = this.settings.skipDefeated ? this.turns.findIndex(({ isDefeated }) => !isDefeated) : 0;
    const turn = (this.turn === null && this.started) || !this.turns.length ? null : Math.max(first, 0);
    return advance(this, "combatRound", { round: this.round + 1, turn }, 1);
  }

  async previousRound() {
    if (!this.started) return this;
    const turn = this.round === 1 || this.turn === null || !this.turns.length ? null : this.turns.length - 1;
    return advance(this, "combatRound", { round: this.round - 1, turn }, -1);
  }

  async endCombat() {
    const question = {
      window: { title: "End Encounter?" },
      content: "<p>End this encounter and empty the tracker?</p>",
    };
    if (await foundry.applications.api.DialogV2.confirm(question)) await this.delete();
    return this;
  }

  // Initiative

  async rollInitiative(ids, { formula, updateTurn = true, messageOptions = {} } = {}) {
    const { documentClass: Message } = CONFIG.ChatMessage;
    const [updates, messages] = [[], []];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const { actor, token, name, hidden } = combatant;
      const roll = combatant.getInitiativeRoll(formula);
      await roll.evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      const speaker = Message.getSpeaker({ actor, token, alias: name });
      const flavor = `${foundry.utils.escapeHTML(name)} rolls for Initiative!`;
      const data = mergeObject(
        { speaker, flavor, flags: { core: { initiativeRoll: true } } },
        messageOptions,
      );
      const secretly = hidden && (game.release.generation >= 14 ? "gm" : "gmroll");
      messages.push(
        applyVisibility(await roll.toMessage(data, { create: false }), modeFrom(messageOptions) ?? secretly),
      );
    }
    await this.updateEmbeddedDocuments("Combatant", updates, {
      turnEvents: false,
      ...(!updateTurn && { combatTurn: this.turn }),
    });
    await Message.createDocuments(messages);
    return this;
  }

  async rollAll(options) {
    const unrolled = this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    return this.rollInitiative(
      unrolled.map(({ id }) => id),
      options,
    );
  }

  async rollNPC(options) {
    const unrolled = this.combatants.filter(
      ({ isOwner, isNPC, initiative }) => isOwner && isNPC && initiative === null,
    );
    return this.rollInitiative(
      unrolled.map(({ id }) => id),
      options,
    );
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async resetAll() {
    const updates = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
    return this;
  }

  // Events

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    noteProgress(this, options);
  }

  _onCreateDescendantDocuments(parent, collection, documents, data, options, userId) {
    super._onCreateDescendantDocuments(parent, collection, documents, data, options, userId);
    noteProgress(this, options);
  }

  _onUpdateDescendantDocuments(parent, collection, documents, changes, options, userId) {
    super._onUpdateDescendantDocuments(parent, collection, documents, changes, options, userId);
    noteProgress(this, options);
  }

  _onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId) {
    super._onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId);
    noteProgress(this, options);
  }

  /** Every tab of the active GM runs the events, and nobody does when no GM is connected. */
  async _manageTurnEvents() {
    const { previous, current } = this;
    if (!this.started) return;
    if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}
}
