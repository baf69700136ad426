import { timeCommand } from "../actions/clock.ts";
import { characterOf } from "../data/character.ts";
import { say } from "../rules/phrase.ts";
import type { Ruleset } from "../rules/rule.ts";
import { PartyDialog, type PartyTask } from "./party-dialog.ts";

/** A ruleset's linked characters that this user owns. Players' characters are ticked, and so is `also`. */
export function partyOf(
  ruleset: Ruleset,
  also?: Actor.Implementation,
): Pick<PartyTask, "ruleset" | "candidates" | "party"> {
  const linked = game.actors.filter(
    (actor) => characterOf(actor)?.ruleset === ruleset && actor.isOwner && actor.prototypeToken.actorLink,
  );
  const candidates = [...new Set<Actor.Implementation>([...linked, ...(also ? [also] : [])])];
  const party = candidates.filter((actor) => actor === also || actor.hasPlayerOwner);
  return { ruleset: ruleset.id, candidates, party: party.length ? party : candidates };
}

export async function openPassTime(ruleset: Ruleset, also?: Actor.Implementation): Promise<void> {
  const fields = [
    { name: "days", label: say("WNS.Time.daysField"), value: 1 },
    { name: "hours", label: say("WNS.Time.hoursField"), value: 0 },
  ];
  const task = { title: say("WNS.Time.pass"), fields, ...partyOf(ruleset, also), command: timeCommand };
  await new PartyDialog(task).render({ force: true });
}
