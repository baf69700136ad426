import { lacks } from "../../common/strict.js";
import { renderMessage } from "../../ui/message.js";
import { Roll } from "../dice/roll.js";
import { guarded } from "../hooks.js";
import { applyVisibility, modeFrom } from "../message-modes.js";
import { Document } from "./document.js";

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  /** V14's `applyMode` and V13's `applyRollMode` are one call, and each version is denied the other's name. */
  static applyMode(data, mode) {
    return applyVisibility(data, mode);
  }

  static applyRollMode(data, mode) {
    return applyVisibility(data, mode);
  }

  applyMode(mode) {
    this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
  }

  applyRollMode(mode) {
    this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
  }

  static getSpeaker({ scene = game.scenes.viewed, actor, token, alias } = {}) {
    if (!actor && !token) {
      token = globalThis.canvas?.tokens.controlled[0];
      actor = token ? undefined : game.user.character;
    }
    const given = token && "document" in token ? token.document : token;
    const speaking = given ?? actor?.token ?? actor?.getActiveTokens(false, true)[0];
    return {
      scene: (speaking?.parent ?? scene)?.id ?? null,
      token: speaking?.id ?? null,
      actor: (speaking?.actor ?? actor)?.id ?? null,
      alias: alias ?? (speaking ?? actor ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor } = {}) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name) {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((n) => n?.toLowerCase() === wanted),
    );
  }

  /** A roll whose class is not registered is dropped. */
  prepareDerivedData() {
    this.rolls = [];
    for (const json of this._source.rolls)
      guarded("ChatMessage#rolls", () => this.rolls.push(Roll.fromJSON(json)));
  }

  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  get alias() {
    return this.speaker.alias || (this.speakerActor ?? this.author)?.name || "";
  }

  get isAuthor() {
    return this._source.author === game.userId;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made. */
  get visible() {
    return this.isRoll || !this.whisper.length || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible() {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  getRollData() {
    return this.speakerActor?.getRollData() ?? {};
  }

  async renderHTML(options = {}) {
    return renderMessage(this, options);
  }

  async _preCreate(data, options, user) {
    if ("user" in data) throw lacks("ChatMessage#user (name an author)");
    const mode = modeFrom(options);
    if (mode) this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
    return super._preCreate(data, options, user);
  }
}
