import { automatic } from "../../actions/send.ts";
import { adventurerOf, FoeModel } from "../../data/odd/adventurer.ts";
import { sideOf } from "../../data/odd/sides.ts";
import { by, type Command } from "../../rules/command.ts";
import { derivedId, SYSTEM_ID } from "../../rules/identity.ts";
import { type Side, SIDES } from "../../rules/odd/adventurer.ts";
import { morale } from "../../rules/odd/commands/fight.ts";
import { isShaken, OUT } from "../../rules/odd/turns.ts";
import type { Fight, Fighter } from "../style.ts";

export function isOut({ isDefeated, actor }: Fighter): boolean {
  return isDefeated || !actor || OUT.some((status) => actor.statuses.has(status));
}

export function membersOf(fight: Fight, side: Side): Fighter[] {
  return fight.turns.filter((fighter) => sideOf(fighter) === side);
}

/** GMs clear the fallen off the tracker, so the fight remembers who began it. */
export function callTheRoll(fight: Fight): Promise<unknown> {
  const roster = fight.turns.map((fighter) => ({ id: fighter.id ?? "", side: sideOf(fighter) }));
  return fight.update({ flags: { [SYSTEM_ID]: { roster, shaken: [] } } });
}

export function hasLostHalf(fight: Fight, side: Side): boolean {
  const members = membersOf(fight, side);
  const roster = fight.getFlag(SYSTEM_ID, "roster") ?? [];
  const removed = roster.filter((each) => each.side === side && !fight.combatants.has(each.id));
  const standing = members.filter((fighter) => !isOut(fighter));
  return isShaken(
    members.length + removed.length,
    standing.map(({ actor }) => adventurerOf(actor)?.hp.value ?? Infinity),
  );
}

/** Null if the side has nobody left who could be routed. Adventurers never are. */
export function moraleCommand(fight: Fight, side: Side): Command | null {
  const npcs = membersOf(fight, side).flatMap((fighter) =>
    fighter.actor && adventurerOf(fighter.actor) instanceof FoeModel && !isOut(fighter) ? fighter.actor : [],
  );
  const acuity = (actor: Actor.Implementation): number => adventurerOf(actor)?.abilities.acu.max ?? 0;
  const speaker =
    npcs.find((actor) => adventurerOf(actor)?.leader) ?? npcs.toSorted((a, b) => acuity(b) - acuity(a))[0];
  return speaker
    ? by(
        speaker,
        morale.id,
        {},
        npcs.map(({ uuid }) => uuid),
      )
    : null;
}

/** Asks the GM once for each side. The id makes one card of several calls that come before the flag lands. */
export async function watchMorale(fight: Fight): Promise<void> {
  for (const side of SIDES) {
    const shaken = fight.getFlag(SYSTEM_ID, "shaken") ?? [];
    const command = !shaken.includes(side) && hasLostHalf(fight, side) && moraleCommand(fight, side);
    if (!command) continue;
    await Promise.all([
      automatic(command, derivedId(fight.id ?? "", side, morale.id), "gm"),
      fight.setFlag(SYSTEM_ID, "shaken", [...shaken, side]),
    ]);
  }
}
