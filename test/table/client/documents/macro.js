import { Hooks } from "../hooks.js";
import { Document } from "./document.js";

const AsyncFunction = (async () => {}).constructor;

export class Macro extends Document {
  static documentName = "Macro";

  get isAuthor() {
    return this.author === game.user;
  }

  get canExecute() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async execute(scope = {}) {
    if (!this.canExecute) return void ui.notifications.warn("You may not use this macro.");
    const { documentClass: Message } = CONFIG.ChatMessage;
    const speaker = Message.getSpeaker(scope);
    if (this.type === "chat") return Message.create({ speaker, content: this.command });
    const token = canvas.tokens.get(speaker.token) ?? null;
    const actor = Message.getSpeakerActor(speaker);
    const names = { speaker, actor, token, character: game.user.character, scope, ...scope };
    try {
      // The braces let a script declare its own `actor` or `token`.
      return await new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(
        this,
        Object.values(names),
      );
    } catch (error) {
      Hooks.onError(`the macro ${this.name}`, error, { log: "error", notify: "error" });
    }
  }
}
