import { expireEffects } from "./effect-expiry.js";

/** Runs the events between two states of a combat, for those passed over too. Going back runs none. */
export async function runTurnEvents(combat, from, to) {
  const sameRound = to.round === from.round;
  if (to.round < from.round || (sameRound && (to.turn === null || to.turn < from.turn))) return;
  const turns = [...combat.turns];
  const turnEvent = async (edge, combatant, context) => {
    if (!combatant) return;
    await combat[`_on${edge}Turn`](combatant, context);
    await expireEffects([combatant.actor], `turn${edge}`, combat);
  };
  const roundEvent = async (edge, context) => {
    await combat[`_on${edge}Round`](context);
    await expireEffects(
      turns.map(({ actor }) => actor),
      `round${edge}`,
      combat,
    );
  };

  if (from.round > 0) {
    await turnEvent("End", combat.combatants.get(from.combatantId), {
      round: from.round,
      turn: from.turn,
      skipped: false,
    });
  }
  for (let round = Math.max(from.round, 1); round <= to.round; round++) {
    if (round > from.round) await roundEvent("Start", { round, skipped: round < to.round });
    const first = round === from.round ? (from.turn ?? -1) + 1 : 0;
    const end = round === to.round ? (to.turn ?? 0) : turns.length;
    for (let turn = first; turn < end; turn++) {
      await turnEvent("Start", turns[turn], { round, turn, skipped: true });
      await turnEvent("End", turns[turn], { round, turn, skipped: true });
    }
    if (round < to.round) await roundEvent("End", { round, skipped: round > from.round });
  }
  await turnEvent("Start", turns[to.turn], { round: to.round, turn: to.turn, skipped: false });
}
