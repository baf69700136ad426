import { expect, test } from "vitest";
import { drag, lastCard, openPack, openSheet, rigDice, token } from "../support/browser.js";
import { actorOf, button, countPresses, eventually, raise, sitDown, VERSIONS } from "./setup.js";

const values = (stats) => Object.fromEntries(Object.entries(stats).map(([stat, value]) => [stat, { value }]));

/** Brawn 6 rolls 3 + 3 against a block of 2. The torso and row 3 of Moderate Bash are Broken Rib. */
async function capeHitsThug({ gm, player }) {
  const sheet = await openSheet(player, "Ballast");
  await rigDice(gm, [
    [3, 6],
    [2, 6],
    [3, 6],
    [3, 4],
  ]);
  const presses = await countPresses([gm, player], async () => {
    await token(player, "Thug 5").click();
    await button(sheet, "Sledgehammer").click();
    await actorOf(gm, "Thug 5").toMatchObject({ wounds: ["Broken Rib"], statuses: ["pain"] });
  });
  expect(presses).toBe(2);
  await lastCard(player).getByText("Broken Rib").waitFor();
  await token(player, "Thug 5").locator(".token-effect").waitFor();
  await actorOf(gm, "Thug 6").toMatchObject({ wounds: [] });
  expect(await player.getByRole("dialog").count()).toBe(0);
  await player.keyboard.press("Escape");
}

/** One roll of 2 + 1 + 2 ties with the first dodge and loses to the second. Blistered is two lesser wounds. */
async function capeBurnsTwoWithOptions({ gm, player }) {
  const sheet = await openSheet(player, "Tallow");
  await token(player, "Thug 1").click();
  await token(player, "Thug 2").click({ modifiers: ["Shift"] });
  await button(sheet, "Hot wax").click({ modifiers: ["Shift"] });
  const dialog = player.getByRole("dialog");
  await dialog.getByRole("spinbutton", { name: "Modifier" }).fill("2");
  for (const [name, label] of Object.entries({
    Severity: "Lesser",
    "Called shot": "Head",
    Defence: "Dodge only",
  })) {
    await dialog.getByRole("combobox", { name }).selectOption({ label });
  }
  await rigDice(gm, [
    [2, 6],
    [5, 6],
    [3, 4],
    [6, 6],
  ]);
  await button(dialog, "Roll").click();
  await actorOf(gm, "Thug 1").toMatchObject({ wounds: ["Blistered", "Blistered"], statuses: [] });
  await lastCard(player).getByText("Dodged").waitFor();
  await actorOf(gm, "Thug 2").toMatchObject({ wounds: [] });
}

/** Armor takes the bat, but a failed dodge of a Brawn attack staggers all the same. */
async function thugHitsCape({ gm, player }) {
  const sheet = await openSheet(gm, "Thug 3");
  await rigDice(gm, [
    [4, 6],
    [2, 6],
    [3, 6],
    [2, 4],
  ]);
  const presses = await countPresses([gm, player], async () => {
    await token(gm, "Tallow").hover();
    await gm.keyboard.press("t");
    await button(sheet, "Bat").click();
    await button(lastCard(player), "Dodge").click();
    await actorOf(player, "Tallow").toMatchObject({
      armor: { value: 0 },
      wounds: [],
      statuses: ["staggered"],
    });
  });
  expect(presses).toBe(3);
  await gm.keyboard.press("Escape");
}

/** Lintel has Guts 2 and no armor. Hit Vitals leaves Guts 1, so a 5 fails the survival roll. */
async function gmUndoesMisdrop({ gm, player }) {
  const pack = await openPack(gm, "wounds");
  await rigDice(gm, [
    [5, 6],
    [3, 6],
  ]);
  await drag(pack.getByText("Hit Vitals"), token(gm, "Lintel"));
  await actorOf(player, "Lintel").toMatchObject({
    stats: values({ brawn: 1, athletics: 3, dexterity: 1, guts: 1 }),
    statuses: ["dead"],
  });
  await token(player, "Lintel").locator(".token-overlay").waitFor();

  const sheet = await openSheet(gm, "Lintel");
  await sheet.getByText("−1 from Hit Vitals").waitFor();
  await raise(pack);
  await drag(pack.getByText("Bleed", { exact: true }), sheet);
  await actorOf(player, "Lintel").toMatchObject({ wounds: ["Hit Vitals", "Bleed"] });

  await button(gm.locator(".chat-message", { hasText: "Hit Vitals" }), "Undo").click();
  await actorOf(player, "Lintel").toMatchObject({
    stats: values({ brawn: 3, athletics: 5, dexterity: 3, guts: 2 }),
    wounds: ["Bleed"],
    statuses: ["bleed"],
  });
  await token(player, "Lintel").locator(".token-overlay").waitFor({ state: "detached" });
}

test.each(VERSIONS)("four capes fight six thugs by mouse on V%i", { timeout: 120_000 }, async (foundry) => {
  const table = await sitDown(foundry);
  const cards = () => eventually(() => table.gm.locator(".chat-message").count());

  const byGm = await countPresses([table.gm], async () => {
    await capeHitsThug(table);
    await capeBurnsTwoWithOptions(table);
  });
  expect(byGm).toBe(0);
  await thugHitsCape(table);
  await cards().toBe(3);
  await gmUndoesMisdrop(table);
  await cards().toBe(5);
});
