// node test/saves/make.js: plays into the middle of a fight in each ruleset, and saves the world as today's format.
// A format is saved once, when it is released. It is never made again, since later versions must open that file.
import { writeFileSync } from "node:fs";
import { openTable, rigDice, settle } from "../support/jsdom.js";

const table = await openTable();
const gm = await table.join({ foundry: 13 });
const player = await table.join({ foundry: 13, user: "player1" });
const { game } = gm;
const { weaver, odd } = game.system.api;
const named = (name) =>
  game.scenes.contents.flatMap(({ tokens }) => tokens.contents).find((token) => token.name === name).actor;
const torso = { location: "torso", ignoreArmor: true };

gm.CONFIG.Dice.randomUniform = () => 0.4;
await game.combat.rollAll();
for (const combat of game.combats) await combat.startCombat();
await settle(gm, player);
await weaver.wound(named("Thug 1"), { type: "cut", severity: "lesser", row: 1, ...torso });
await weaver.wound(named("Ballast"), { type: "pierce", severity: "moderate", row: 4, ...torso });
await weaver.grab(named("Fusebox"), named("Thug 2"), { modifier: 3 });
await weaver.wound(named("Tallow"), { type: "pierce", severity: "critical", ...torso });
await odd.damage(named("Marrow"), 5);
rigDice(gm, [
  [2, 8],
  [3, 8],
]);
for (const attacker of ["Marrow", "Osk"]) await odd.attack(named(attacker), [named("Footpad 1")], { die: 8 });
await settle(gm, player);

const collections = Object.fromEntries(
  [...game.collections.entries()].map(([name, documents]) => [name, documents.contents]),
);
const { format } = named("Ballast").flags["wounds-and-scars"];
writeFileSync(
  new URL(`format-${format}.json`, import.meta.url),
  `${JSON.stringify({ collections, settings: {} })}\n`,
  { flag: "wx" },
);
await table.close();
