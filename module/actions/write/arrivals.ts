import { cardOf, type Write } from "../../data/card.ts";
import { unlanded } from "./write-actor.ts";

// A card is sent ahead of the changes that it plans, so every client can tell when the last of them has come.

const underWay = new Map<string | null, Write[]>();

export function noteWrites(message: ChatMessage.Implementation): void {
  const writes = cardOf(message)?.writes ?? [];
  if (writes.length) underWay.set(message.id, writes);
  else forgetWrites(message);
}

export function forgetWrites({ id }: ChatMessage.Implementation): void {
  underWay.delete(id);
}

/** Whether more of a command is about to reach the actor. */
export function isArriving(actor: Actor.Implementation): boolean {
  return [...underWay.values()]
    .flat()
    .some((write) => write.uuid === actor.uuid && unlanded(actor, write).length > 0);
}
