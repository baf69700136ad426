import { expect, test } from "vitest";
import { drag, lastCard, openPack, openSheet, rigDice, token } from "../support/browser.js";
import { actorOf, button, countPresses, eventually, raise, sitDown, VERSIONS } from "./setup.js";

/** 7 less Armor 1 takes a footpad's 3 HP and 3 PRW, and an 8 fails the save against PRW 7. */
async function adventurerFellsFoe({ gm, player }) {
  const sheet = await openSheet(player, "Marrow");
  await rigDice(gm, [
    [7, 8],
    [8, 20],
  ]);
  const presses = await countPresses([gm, player], async () => {
    await token(player, "Footpad 1").click();
    await button(sheet, "Sabre").click();
    await actorOf(gm, "Footpad 1").toMatchObject({
      hp: { value: 0 },
      abilities: { prw: { value: 7 } },
      statuses: ["criticalDamage"],
    });
  });
  expect(presses).toBe(2);
  expect(await player.getByRole("dialog").count()).toBe(0);
  await actorOf(gm, "Footpad 2").toMatchObject({ hp: { value: 3 } });

  // Impaired, the sabre's 8 gives way to the d4's 2.
  await token(player, "Footpad 6").click();
  await button(sheet, "Sabre").click({ modifiers: ["Shift"] });
  await player.getByRole("dialog").getByRole("checkbox", { name: "Impaired" }).check();
  await rigDice(gm, [
    [8, 8],
    [2, 4],
  ]);
  await button(player.getByRole("dialog"), "Roll").click();
  await actorOf(gm, "Footpad 6").toMatchObject({ hp: { value: 2 } });
}

/** Marrow has 4 HP and Armor 1, so a 5 is scar 4. The next blow reaches PRW, and the save is the player's. */
async function foeScarsAdventurer({ gm, player }) {
  const sheet = await openSheet(gm, "Footpad 2");
  await rigDice(gm, [
    [5, 6],
    [3, 6],
    [11, 20],
  ]);
  const presses = await countPresses([gm, player], async () => {
    await token(gm, "Marrow").hover();
    await gm.keyboard.press("t");
    await button(sheet, "Club").click();
    await actorOf(player, "Marrow").toMatchObject({
      hp: { value: 0 },
      abilities: { prw: { value: 12 } },
      scars: ["Smashed Mouth"],
    });
  });
  expect(presses).toBe(2);
  await eventually(() => lastCard(player).textContent()).toMatch(/damage after Armor: 4[^]*Scar 4/);

  await button(sheet, "Club").click();
  await actorOf(player, "Marrow").toMatchObject({ abilities: { prw: { value: 10 } }, statuses: [] });
  await button(lastCard(player), "Roll PRW").click();
  await actorOf(player, "Marrow").toMatchObject({ statuses: ["criticalDamage"] });
  await button(lastCard(gm), "Undo").click();
  await actorOf(player, "Marrow").toMatchObject({
    abilities: { prw: { value: 12 } },
    scars: ["Smashed Mouth"],
    statuses: [],
  });
  await gm.keyboard.press("Escape");
}

async function gmDragsScars({ gm }) {
  const pack = await openPack(gm, "scars");
  await rigDice(gm, [[1, 4]]);
  await drag(pack.getByText("Torn Limb"), token(gm, "Footpad 3"));
  await actorOf(gm, "Footpad 3").toMatchObject({ scars: ["Torn Limb"] });
  await lastCard(gm).getByText("Where: right arm").waitFor();

  const sheet = await openSheet(gm, "Pell");
  await raise(pack);
  await drag(pack.getByText("Bloody Mess"), sheet);
  await actorOf(gm, "Pell").toMatchObject({ scars: ["Bloody Mess"], statuses: ["deprived"] });
}

test.each(VERSIONS)(
  "four adventurers fight six footpads by mouse on V%i",
  { timeout: 120_000 },
  async (foundry) => {
    const table = await sitDown(foundry);
    for (const page of Object.values(table)) await button(page, "Towpath").click();
    await adventurerFellsFoe(table);
    await foeScarsAdventurer(table);
    await gmDragsScars(table);
    await eventually(() => table.player.locator(".chat-message").count()).toBe(6);
  },
);
