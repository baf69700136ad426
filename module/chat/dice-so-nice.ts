import { owns } from "../actions/cast.ts";
import { cardOf } from "../data/card.ts";
import { markOf } from "../dice/marks.ts";
import { isBlind, isUnseenOn, knowsNumbers, mayRead } from "./secrets.ts";

/** What Dice So Nice is about to throw on this tab. */
export interface Animation {
  roll: { dice: { options: object; results: { hidden?: boolean }[] }[]; ghost?: boolean };
  blind?: boolean;
}

/**
 * Dice So Nice throws a message's rolls by itself, and those that are added later, so a call of ours would
 * throw them twice. This only keeps from it the faces that the card keeps from this user.
 */
export function keepDiceSecret(messageId: string | null, animation: Animation): void {
  const message = game.messages.get(messageId ?? "");
  const card = cardOf(message);
  if (!message || !card) return;
  const { dice } = animation.roll;
  const lead = card.parts.find((part) => part.lead)?.uuid;

  const secret = dice.filter((die) => {
    const { about = "", open = false } = markOf(die) ?? {};
    if (!mayRead(message) || isUnseenOn(card, about)) return true;
    return (isBlind(card) && !owns(game.user, about)) || !(open || knowsNumbers(about));
  });
  // Even a blank die would tell that a hidden target is there.
  const unseen = dice.filter((die) => {
    const { about = "" } = markOf(die) ?? {};
    return !message.visible || (about !== lead && isUnseenOn(card, about));
  });

  // Only a whole throw can be blank. Beside dice that may be read, the secret ones are left out.
  const blank = secret.length === dice.length;
  if (blank) animation.roll.ghost = true;
  if (unseen.length === dice.length) animation.blind = true;
  for (const { results } of blank ? unseen : secret) for (const result of results) result.hidden = true;
}
