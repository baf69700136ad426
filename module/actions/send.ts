import { chosenAudience } from "../compat/index.ts";
import type { Deed } from "../data/belonging.ts";
import { cardOf } from "../data/card.ts";
import { words } from "../data/words.ts";
import { listOf } from "../rules/arguments.ts";
import { Refusal, refuse } from "../rules/phrase.ts";
import { checkCommand, MOST_TARGETS } from "./command.ts";
import type { FollowUp } from "./follow-ups.ts";
import { relay } from "./relay.ts";

// The one way in. A sheet, a card, a drop and a macro all call these.

export type Sent = Promise<ChatMessage.Implementation>;

/** A command that was not carried out. Its message is in the user's language. */
export class CommandRefused extends Error {}

/** Turns a refusal into an error that a person can read. */
export async function explained<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal ? new CommandRefused(words(error.phrase)) : error;
  }
}

function uuidOf(actor: unknown, name: string): string {
  if (!(actor instanceof Actor)) refuse("WNS.Refusal.notAnActor", { name });
  return actor.pack ? refuse("WNS.Refusal.inCompendium", { actor: actor.name }) : actor.uuid;
}

export function uuidsOf(actors: unknown): string[] {
  return listOf(uuidOf, MOST_TARGETS)(actors, "targets");
}

function cardAt(id: string): ChatMessage.Implementation {
  return game.messages.get(id) ?? refuse("WNS.Refusal.noCard");
}

/** `actor` takes the action, and is null for a harm that nobody deals. */
export function command(
  { rule, args }: Deed,
  actor: Actor.Implementation | null,
  targets: Actor.Implementation[] = [],
): Sent {
  return explained(async () => {
    const given = {
      rule,
      args,
      actor: actor === null ? null : uuidOf(actor, "actor"),
      targets: uuidsOf(targets),
    };
    const input = {
      command: checkCommand(given, game.user),
      audience: chosenAudience(),
      scene: (game.scenes.viewed ?? game.scenes.active)?.id ?? "",
    };
    const id = foundry.utils.randomID();
    await relay({ id, kind: "command", input });
    return cardAt(id);
  });
}

export function followUp(message: ChatMessage.Implementation, kind: FollowUp, input: object = {}): Sent {
  return explained(async () => {
    const card = (cardOf(message) && message.id) ?? refuse("WNS.Refusal.noCard");
    await relay({ id: foundry.utils.randomID(), kind, card, input });
    return cardAt(card);
  });
}
