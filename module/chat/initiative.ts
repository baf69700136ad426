import { whisperFor } from "../actions/write/commit.ts";

/** Foundry posts the formula of every initiative roll, and a foe's would give its modifier away. */
export function keepInitiativeSecret(message: ChatMessage.Implementation): void {
  if (!message.getFlag("core", "initiativeRoll") || message.whisper.length) return;
  const actor = ChatMessage.implementation.getSpeakerActor(message.speaker);
  if (!actor?.hasPlayerOwner) message.updateSource({ whisper: whisperFor("gm", game.user.id) });
}
