import type { Card, Part } from "../data/card.ts";
import { actorAt, owns } from "./cast.ts";
import { checkCommand, newPart } from "./command.ts";
import { ruleNamed } from "./registry.ts";

function diceOf(part: Part | undefined): Part["answers"] {
  return Object.fromEntries(
    Object.entries(part?.answers ?? {}).filter(([, answer]) => Array.isArray(answer)),
  );
}

/**
 * A card that a player wrote while no GM was there, made safe for a GM to act on. Its author counts as the
 * sender. What concerns their own actors stands, since they could have done that by hand. Of the rest only
 * the faces of dice are kept, and those are checked when the rule runs again.
 */
export function adopt(card: Card, author: User.Implementation): Card {
  const present = card.command.targets.filter((uuid) => actorAt(uuid));
  const command = checkCommand({ ...card.command, targets: present }, author);

  function partFor(uuid: string, lead: boolean): Part {
    const written = card.parts.find((part) => part.uuid === uuid && part.lead === lead);
    if (written && owns(author, uuid)) return written;
    return {
      ...newPart(uuid, lead, card.scene),
      name: written?.name ?? "",
      answers: diceOf(written),
      stage: "held",
    };
  }

  const parts = card.command.targets.map((uuid) => partFor(uuid, false));
  // The lead's result decides what happens to others, so it is worked out again.
  if (command.actor) {
    const lead = partFor(command.actor, true);
    parts.unshift({ ...lead, answers: diceOf(lead), stage: "due", read: null, result: null });
  }
  const newborn = ruleNamed(command.rule).rule.creates && card.parts.find(({ lead }) => lead);
  if (newborn) parts.unshift(partFor(newborn.uuid, true));
  const writes = card.writes.filter(({ uuid }) => owns(author, uuid));
  return {
    ...card,
    command: { ...command, targets: card.command.targets },
    sender: author.id ?? "",
    parts,
    writes,
    earlier: [],
    passed: 0,
  };
}
