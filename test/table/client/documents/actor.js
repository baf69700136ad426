import { defineHidden } from "../../common/data-model.js";
import { levelOn } from "../../common/permissions.js";
import { deprecated } from "../../common/strict.js";
import { getProperty, mergeObject, setProperty } from "../../common/utils.js";
import { Hooks } from "../hooks.js";
import { applyChange, changesOf } from "./effect-changes.js";
import { Document } from "./document.js";

export class Actor extends Document {
  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  _initializeSource(data, options) {
    const source = super._initializeSource(data, options);
    source.prototypeToken.name ||= source.name;
    if (!data.img) source.img = this.constructor.getDefaultArtwork(source).img;
    if (!data.prototypeToken?.texture?.src) source.prototypeToken.texture.src = source.img;
    return source;
  }

  _configure(options) {
    super._configure(options);
    defineHidden(this, { statuses: new Set(), overrides: {} });
  }

  get token() {
    return this.parent;
  }

  get isToken() {
    return Boolean(this.parent);
  }

  get itemTypes() {
    return this.items.documentsByType;
  }

  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  getUserLevel(user = game.user) {
    return this.isToken ? levelOn(this._source, user) : super.getUserLevel(user);
  }

  getRollData() {
    return this.system;
  }

  // Effects

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  prepareData() {
    this.overrides = {};
    this.statuses.clear();
    super.prepareData();
    if (game.release.generation >= 14) this.applyActiveEffects("final");
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(game.release.generation >= 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase) {
    if (game.release.generation >= 14 && !phase)
      throw deprecated("applyActiveEffects()", "applyActiveEffects(phase)");
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects
      .flatMap(changesOf)
      .filter((change) => change.key && (change.phase ?? phase) === phase);
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      const value = applyChange(this, change);
      if (value !== undefined) setProperty(this.overrides, change.key, value);
    }
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map(({ id }) => id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    const { documentClass } = CONFIG.ActiveEffect;
    const effect = await documentClass.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return documentClass.create(effect, { parent: this, keepId: true });
  }

  // Tokens

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.isToken) return [scenes].flat().includes(this.token.parent) ? [this.token] : [];
    const tokens = [scenes].flat().flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  getActiveTokens(linked = false, document = false) {
    const tokens = this.getDependentTokens({ linked, scenes: game.scenes.viewed ?? [] });
    return document ? tokens : tokens.map((token) => token.object).filter(Boolean);
  }

  async getTokenDocument(data = {}, options = {}) {
    const source = mergeObject({ ...this.prototypeToken.toObject(), actorId: this.id }, data);
    if (source.appendNumber && !source.actorLink) {
      source.name += ` (${this.getActiveTokens(false, true).length + 1})`;
    }
    return new CONFIG.Token.documentClass(source, options);
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const held = getProperty(this.system, attribute);
    const wanted = value + (isDelta ? (isBar ? held.value : held) : 0);
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.clamp(wanted, 0, held.max) }
      : { [`system.${attribute}`]: wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }
}
