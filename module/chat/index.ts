import { keepDiceSecret } from "./dice-so-nice.ts";
import { keepInitiativeSecret } from "./initiative.ts";
import { loadCardTemplates, WoundsMessage } from "./message.ts";
import { watchWaiting } from "./waiting.ts";
import { registerWelcome } from "./welcome.ts";

export function registerChat(): void {
  Hooks.once("init", () => {
    CONFIG.ChatMessage.documentClass = WoundsMessage;
  });
  Hooks.once("setup", () => void loadCardTemplates());
  Hooks.once("ready", watchWaiting);
  Hooks.on("preCreateChatMessage", keepInitiativeSecret);
  Hooks.on("diceSoNiceRollStart", keepDiceSecret);
  registerWelcome();
}
