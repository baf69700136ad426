// A small Odd fight, for the tests of pools, turns and morale.
import { createActor, placeToken } from "./setup.js";

export const score = (value) => ({ value, max: value });

/** Thugs are unlinked tokens with 3 HP, Armor 1, PRW 10 and ACU 7. The heroes are player1's. */
export async function ambush(gm, { heroes: party = 3, thugs: gang = 1, start = true } = {}) {
  const system = { hp: score(3), armor: { base: 1 }, abilities: { acu: score(7) } };
  const thug = await createActor(gm, "foe", { name: "Thug", system });
  const tokens = [];
  for (let count = 1; count <= gang; count++)
    tokens.push(await placeToken(gm, thug, { name: `Thug ${count}` }));
  for (let count = 1; count <= party; count++) {
    tokens.push(
      await placeToken(gm, await createActor(gm, "adventurer", { name: `Hero ${count}`, owner: "player1" })),
    );
  }
  const combat = await gm.Combat.create({ scene: gm.canvas.scene.id, active: true });
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: gm.canvas.scene.id }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  if (start) await combat.startCombat();
  const actors = tokens.map(({ actor }) => actor);
  return { combat, thugs: actors.slice(0, gang), heroes: actors.slice(gang) };
}

export const vitals = ({ system }) => [system.hp.value, system.abilities.prw.value];

export const flush = (gm) => gm.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id));
