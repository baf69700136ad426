import type { Card, Part } from "../../data/card.ts";
import { actorAt, owns } from "../cast.ts";
import { ruleNamed } from "../registry.ts";
import { isHonest } from "../rights.ts";
import { checkCommand, uuidList } from "../check-command.ts";
import { diceOf, newPart } from "../play/new-card.ts";
import { threadOf } from "../play/threads.ts";

/**
 * A card that a player wrote while no GM was there, made safe for a GM to act on. Its author counts as the
 * sender. What concerns their own actors stands, since they could have done that by hand. Of the rest only
 * the faces of dice are kept, and those are checked when the rule runs again.
 */
export function adopt(card: Card, author: User.Implementation): Card {
  const present = card.command.targets.filter((uuid) => actorAt(uuid));
  const command = checkCommand({ ...card.command, targets: present }, author);
  const targets = uuidList([...new Set(card.command.targets)], "targets");

  function partFor(uuid: string, lead: boolean): Part {
    const written = card.parts.find((part) => part.uuid === uuid && part.lead === lead);
    if (written && owns(author, uuid))
      return { ...written, lines: written.lines.filter((line) => isHonest(line, author)) };
    return {
      ...newPart(uuid, lead, card.scene),
      name: written?.name ?? "",
      answers: diceOf(written),
      stage: "held",
    };
  }

  const parts = targets.map((uuid) => partFor(uuid, false));
  // The lead's result decides what happens to others, so it is worked out again.
  if (command.actor) {
    const lead = partFor(command.actor, true);
    parts.unshift({ ...lead, answers: diceOf(lead), stage: "due", read: null, result: null });
  }
  const newborn = ruleNamed(command.rule).rule.creates && card.parts.find(({ lead }) => lead);
  if (newborn) parts.unshift(partFor(newborn.uuid, true));
  return {
    ...card,
    command: { ...command, targets },
    sender: author.id ?? "",
    parts,
    // Its author finishes what they left halfway. A GM writes only what a rule has worked out here.
    writes: [],
    thread: threadOf(command),
    served: [],
    earlier: [],
    passed: 0,
  };
}
