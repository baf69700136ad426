// Foundry runs every hook that could veto a message before `_preCreateOperation` or `_preUpdateOperation`, and
// then sends it. Whatever is begun at that moment follows it down the same connection.

const followers = new Map<string | null, () => void>();

export function noteDeparture(messages: { id: string | null }[]): void {
  for (const { id } of messages) followers.get(id)?.();
}

/** Saves a message, and calls `follow` as it leaves. If it is vetoed, `follow` is never called. */
export function followOut<Saved>(id: string, save: () => Promise<Saved>, follow: () => void): Promise<Saved> {
  followers.set(id, follow);
  return save().finally(() => followers.delete(id));
}
