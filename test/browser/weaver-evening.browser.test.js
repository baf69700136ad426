import { expect, test } from "vitest";
import { lastCard, openSheet, openTab, rigDice, target } from "../support/browser.js";
import { d6 } from "../support/dice.js";
import { actorOf, button, eventually, sitDown } from "./setup.js";

const cardsOn = (page) => eventually(() => page.locator(".chat-message").count());

/** The thugs' attacks come from a macro, so the GM opens none of their sheets. */
function thugAttacks(gm, thug, cape) {
  return gm.evaluate(
    async (names) => {
      const [attacker, victim] = names.map(
        (name) => canvas.tokens.placeables.find((each) => each.name === name).actor,
      );
      await game.system.api.weaver.attack(attacker, [victim], {
        stat: "brawn",
        type: "bash",
        severity: "moderate",
        penetration: 2,
      });
    },
    [thug, cape],
  );
}

async function nextTurn(gm, name) {
  const tracker = await openTab(gm, "combat");
  await button(tracker, "Next Turn").click();
  await tracker.locator(".combatant.active", { hasText: name }).waitFor();
}

async function startFight(gm) {
  const tracker = await openTab(gm, "combat");
  await gm.evaluate(() =>
    game.combat.updateEmbeddedDocuments(
      "Combatant",
      game.combat.combatants.map(({ id }, index) => ({ _id: id, initiative: 20 - index })),
    ),
  );
  await button(tracker, "Begin Combat").click();
  await tracker.locator(".combatant.active", { hasText: "Ballast" }).waitFor();
}

/** Ballast's fist leaves Thug 1 Crushed. Two thugs crack Ballast's skull and Lintel's arm, and four miss. */
async function playRound({ gm, player }) {
  const sheet = await openSheet(player, "Ballast");
  await rigDice(gm, [...d6(4, 1, 3), [3, 4]]);
  await target(player, "Thug 1");
  await button(sheet, "Fists").click();
  await actorOf(gm, "Thug 1").toMatchObject({ wounds: ["Crushed", "Crushed"] });
  await button(sheet, "Move").click();
  await sheet.locator(".budget", { hasText: /Committed\s*Partial/ }).waitFor();
  await player.keyboard.press("Escape");
  for (const name of ["Tallow", "Lintel", "Fusebox", "Thug 1"]) await nextTurn(gm, name);

  await rigDice(gm, [...d6(6, 1, 6), [3, 4]]);
  await thugAttacks(gm, "Thug 1", "Ballast");
  await button(lastCard(player), "Block").click();
  await actorOf(player, "Ballast").toMatchObject({ wounds: ["Skull Crack"] });
  await nextTurn(gm, "Thug 2");
  await lastCard(player).getByText("Crushed fades").waitFor();

  await rigDice(gm, [...d6(6, 1, 5), [1, 2], [3, 4]]);
  await thugAttacks(gm, "Thug 2", "Lintel");
  for (const thug of ["Thug 3", "Thug 4", "Thug 5", "Thug 6"]) {
    await nextTurn(gm, thug);
    await rigDice(gm, d6(1, 6));
    await thugAttacks(gm, thug, "Fusebox");
  }
  await nextTurn(gm, "Ballast");
  // Seven attacks, and the one turn in which something changed.
  await cardsOn(player).toBe(8);
}

/** Ballast shakes off the Skull Crack. Lintel's arm is broken, and so takes fourteen days. */
async function endFight({ gm, player }) {
  await button(await openTab(gm, "combat"), "End Combat").click();
  await button(gm.getByRole("dialog"), "Yes").click();
  await openTab(gm, "chat");
  await rigDice(gm, d6(3, 1));
  await button(lastCard(gm), "Roll all").click();
  await actorOf(player, "Ballast").toMatchObject({ statuses: [] });
  await lastCard(player).getByText("It is broken").waitFor();
  await actorOf(gm, "Thug 1").toMatchObject({ wounds: [] });
}

async function passFifteenDays({ gm, player }) {
  await button(await openTab(gm, "actors"), "Pass time").click();
  const dialog = gm.locator(".wns-party");
  await dialog.getByRole("spinbutton", { name: "Days" }).fill("15");
  await dialog.getByText("Fracture Arm heals").waitFor();
  await actorOf(player, "Lintel").toMatchObject({ wounds: ["Fracture Arm"] });
  await button(dialog, "Pass time").click();
  for (const name of ["Ballast", "Lintel"])
    await actorOf(player, name).toMatchObject({ wounds: [], statuses: [] });
  await cardsOn(player).toBe(10);
  expect(await player.evaluate("game.time.worldTime")).toBe(6 + 15 * 24 * 3600);
}

test("a full round and its aftermath", { timeout: 120_000 }, async () => {
  const table = await sitDown(14);
  await startFight(table.gm);
  await playRound(table);
  await endFight(table);
  await passFifteenDays(table);
});
