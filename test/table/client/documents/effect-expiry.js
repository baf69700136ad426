// V14 marks an effect as expired once its time is up and its expiry event comes. V13 leaves it be.
const SECONDS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };

function hasElapsed({ duration: { value, units }, start }, combat) {
  if (value === null) return true;
  if (!start) return false;
  if (units in SECONDS) return game.time.worldTime - start.time >= value * SECONDS[units];
  if (!combat) return false;
  const rounds = combat.round - start.round;
  return (units === "rounds" ? rounds : rounds * combat.turns.length + combat.turn - start.turn) >= value;
}

/** `event` is an expiry event, or null for the passing of world time. Only the active GM calls this. */
export async function expireEffects(actors, event, combat) {
  if (game.release.generation < 14) return;
  const due = [...new Set(actors)]
    .flatMap((actor) => actor?.temporaryEffects ?? [])
    .filter((effect) => effect.duration.expiry === event && hasElapsed(effect, combat));
  const remove = CONFIG.ActiveEffect.expiryAction === "delete";
  await Promise.all(
    due.map((effect) => (remove ? effect.delete() : effect.update({ "duration.expired": true }))),
  );
}
