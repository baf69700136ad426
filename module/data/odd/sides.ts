import type { Side } from "../../rules/odd/adventurer.ts";

/** Adventurers are the party. So is a foe who has a player or a friendly token: a hireling, say. */
export function sideOf({ actor, token }: Combatant.Implementation): Side {
  const ally =
    String(actor?.type) === "adventurer" ||
    actor?.hasPlayerOwner ||
    (token ?? actor?.prototypeToken)?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return ally ? "party" : "enemies";
}

/** Foundry's turn rests on one combatant, and stands for the whole of their side. */
export function sideToAct(fight: Combat.Implementation): Side | null {
  const fighter = fight.started && (fight.combatant ?? fight.turns[0]);
  return fighter ? sideOf(fighter) : null;
}
