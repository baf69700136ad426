// A Weaver Dice fight for the integration tests.
import { apiOf, createActor, placeToken } from "./setup.js";

/** Deals a row by name, as `hit(gm, victim, "lesser cut 1 torso")`. */
export function hit(gm, victim, row) {
  const [severity, type, face, location = "torso"] = row.split(" ");
  return apiOf(gm).weaver.wound(victim, { severity, type, row: face, location });
}

export async function enlist(gm, combat, actor, initiative) {
  const token = await placeToken(gm, actor);
  const data = { tokenId: token.id, sceneId: token.parent.id, actorId: actor.id, initiative };
  await combat.createEmbeddedDocuments("Combatant", [data]);
  return token.actor;
}

/**
 * A combat that has not started, of capes with Guts 6 unless their data says otherwise. They act in the order
 * given. `go` calls methods of the combat, and waits for what each brings.
 */
export async function muster({ gm, settle }, ...fighters) {
  const combat = await gm.Combat.create({ scene: gm.canvas.scene.id, active: true });
  const actors = [];
  for (const [index, { type = "cape", ...data }] of fighters.entries()) {
    const actor = await createActor(gm, type, { "system.stats.guts.base": 6, ...data });
    actors.push(await enlist(gm, combat, actor, 20 - 2 * index));
  }
  async function go(...methods) {
    for (const method of methods) {
      await combat[method]();
      await settle();
    }
  }
  return { combat, actors, go };
}

export const lastMessage = ({ game }) => game.messages.contents.at(-1);
