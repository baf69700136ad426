import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../../common/constants.js";
import { applyUpdate, byId } from "../../common/sources.js";
import { randomID } from "../../common/utils.js";
import { Roll } from "../dice/roll.js";
import { Document } from "./document.js";

/** Tries a change of combatants on a copy, to learn the index at which the current turn will stand. */
function keepTurn(operation, change) {
  const combat = operation.parent;
  if (!combat.combatant || "combatTurn" in operation) return;
  const source = combat.toObject();
  source.combatants = change(source.combatants);
  const { turns } = new combat.constructor(source);
  const heirs = [...combat.turns.slice(combat.turn), ...combat.turns.slice(0, combat.turn)];
  const indexes = heirs.map(({ id }) => turns.findIndex((combatant) => combatant.id === id));
  const turn = indexes.find((index) => index >= 0) ?? null;
  if (turn !== combat.turn) operation.combatTurn = turn;
}

export class Combatant extends Document {
  static documentName = "Combatant";

  prepareDerivedData() {
    this.name ||= (this.token ?? this.actor)?.name ?? "Unknown combatant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  get combat() {
    return this.parent;
  }

  get token() {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players() {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC() {
    return !this.hasPlayerOwner;
  }

  get visible() {
    return this.isOwner || !this.hidden;
  }

  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }

  getInitiativeRoll(formula) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula) {
    const roll = await this.getInitiativeRoll(formula).evaluate();
    return this.update({ initiative: roll.total });
  }

  static async _preCreateOperation(documents, operation) {
    // Ties are broken by id, so the ids must be known before the order is.
    for (const data of operation.data) data._id ??= randomID();
    operation.keepId = true;
    keepTurn(operation, (sources) => [...sources, ...operation.data]);
  }

  static async _preUpdateOperation(documents, operation) {
    const updated = (source) => applyUpdate("Combatant", source, byId(operation.updates, source._id) ?? {});
    keepTurn(operation, (sources) => sources.map(updated));
  }

  static async _preDeleteOperation(documents, operation) {
    keepTurn(operation, (sources) => sources.filter(({ _id }) => !operation.ids.includes(_id)));
  }
}
