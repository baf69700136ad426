import { mayAnswer } from "../../actions/rights.ts";
import { command, followUp } from "../../actions/send.ts";
import { cardOf } from "../../data/card.ts";
import { rollOwed } from "../../rules/odd/commands/care.ts";

const PROMPT_KEYS: Record<string, string> = { critical: "criticalSave", surprise: "surprise" };

/** Presses the prompt on the card that waits for the save. If that card is gone, a new one takes its place. */
export async function rollOwedSave(actor: Actor.Implementation, kind: string): Promise<void> {
  const key = PROMPT_KEYS[kind];
  const waits = (message: ChatMessage.Implementation): boolean =>
    cardOf(message)?.parts.some(
      (part) => part.uuid === actor.uuid && part.prompt?.key === key && mayAnswer(game.user, part),
    ) ?? false;
  const message =
    game.messages.find(waits) ?? (await command({ rule: rollOwed.id, args: { kind } }, null, [actor]));
  if (waits(message)) await followUp(message, "answer", { part: actor.uuid, key });
}
