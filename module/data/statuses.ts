import type { Status } from "../rules/subject.ts";

/** Replaces Foundry's statuses with ours. The token HUD offers each only to actors of its ruleset. */
export function registerStatuses(
  rulesets: { statuses: Record<string, Status>; actorTypes: string[] }[],
): void {
  const entries = new Map<string, CONFIG.StatusEffect & { hud: { actorTypes: string[] } }>();
  for (const { statuses, actorTypes } of rulesets) {
    for (const [id, { words, img }] of Object.entries(statuses)) {
      const shared = entries.get(id)?.hud.actorTypes ?? [];
      entries.set(id, { id, name: `${words}.name`, img, hud: { actorTypes: [...shared, ...actorTypes] } });
    }
  }
  // Foundry's vision rules read this one, and neither ruleset has its own.
  const invisible = CONFIG.statusEffects.filter(({ id }) => id === CONFIG.specialStatusEffects.INVISIBLE);
  CONFIG.statusEffects = [...entries.values(), ...invisible];
}
