// Finding the actors on a card, and who may see them or speak for them.

/** Null once the actor or its token has been deleted. */
export function actorAt(uuid: string): Actor.Implementation | null {
  if (!/^(Actor|Scene)\./.test(uuid)) return null;
  try {
    const found: unknown = fromUuidSync(uuid as `Actor.${string}`);
    return found instanceof Actor ? (found as Actor.Implementation) : null;
  } catch {
    // The UUID of an unlinked token's actor can throw once that token is linked.
    return null;
  }
}

export function owns(user: User.Implementation, uuid: string): boolean {
  return user.isGM || (actorAt(uuid)?.testUserPermission(user, "OWNER") ?? false);
}

/** An actor is hidden when all its tokens on the scene are. */
export function isHidden(actor: Actor.Implementation, sceneId: string): boolean {
  if (actor.token) return actor.token.hidden;
  const tokens = game.scenes.get(sceneId)?.tokens.filter(({ actorId }) => actorId === actor.id) ?? [];
  return tokens.length > 0 && tokens.every(({ hidden }) => hidden);
}
