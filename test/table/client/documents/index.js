import { Document } from "./document.js";

export { ActiveEffect } from "./active-effect.js";
export { Actor } from "./actor.js";
export { ChatMessage } from "./chat-message.js";
export { Combat } from "./combat.js";
export { Combatant } from "./combatant.js";
export { Item } from "./item.js";
export { Macro } from "./macro.js";
export { Scene } from "./scene.js";
export { TokenDocument } from "./token.js";
export { User } from "./user.js";

export class Folder extends Document {
  static documentName = "Folder";

  get contents() {
    return game.collections.get(this.type).filter(({ folder }) => folder === this);
  }
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
}
