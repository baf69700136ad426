import { expect, test } from "vitest";
import {
  chooseFromMenu,
  drag,
  lastCard,
  openPack,
  openSheet,
  openTab,
  rigDice,
  target,
  token,
} from "../support/browser.js";
import { actorOf, button, eventually, sitDown } from "./setup.js";

const close = (sheet) => sheet.locator('[data-action="close"]').click();
const cardWith = (page, text) => page.locator("#chat .chat-message").filter({ hasText: text });
const place = (sheet, name) => sheet.getByRole("list", { name, exact: true });

/** Opens a sheet, attacks the targets with a weapon, and waits for the card. */
async function attack(gm, page, [name, weapon], targets, dice) {
  const before = await gm.locator("#chat .chat-message").count();
  await rigDice(gm, dice);
  await target(page, ...targets);
  const sheet = await openSheet(page, name);
  await button(sheet.locator(".attacks"), weapon).click();
  await eventually(() => gm.locator("#chat .chat-message").count()).toBeGreaterThan(before);
  await close(sheet);
}

/** Marrow and Pell are the player's, and roll for themselves. Tansy fails. */
async function ambush({ gm, player }) {
  const tracker = await openTab(gm, "combat");
  await rigDice(gm, [
    [1, 20],
    [20, 20],
    [9, 20],
    [14, 20],
  ]);
  await button(tracker, "Surprise").click();
  await button(lastCard(player), "Roll all").click();
  await eventually(() => tracker.getByText("Yet to save").count()).toBe(0);
  await eventually(() => tracker.getByText("Surprised").count()).toBe(1);
  await button(tracker, "Begin Combat").click();
  await tracker.getByText("3 have yet to act").waitFor();
}

/** Against 3 HP and Armor 1, only the 7 counts: 0 HP, PRW 7 and one save. */
async function threeOnOne({ gm, player }) {
  await attack(gm, player, ["Pell", "Revolver"], ["Footpad 1"], [[2, 6]]);
  await attack(
    gm,
    player,
    ["Marrow", "Both weapons"],
    ["Footpad 1"],
    [
      [7, 8],
      [3, 6],
      [8, 20],
    ],
  );
  await attack(
    gm,
    gm,
    ["Osk", "Repeater"],
    ["Footpad 1"],
    [
      [4, 8],
      [1, 8],
    ],
  );
  await actorOf(gm, "Footpad 1").toMatchObject({
    hp: { value: 0 },
    abilities: { prw: { value: 7 } },
    statuses: ["criticalDamage"],
  });
  await eventually(() => cardWith(player, "Outdone").count()).toBe(2);
  await gm.locator("#combat").getByText("Nobody is left to act").waitFor();
  await button(await openTab(player, "combat"), "Pass to the enemies").click();
  await openTab(player, "chat");
}

/** Marrow has 4 HP and Armor 1. */
async function scar({ gm, player }) {
  await gm.locator("#combat").getByText("The enemies’ turn").waitFor();
  await attack(gm, gm, ["Footpad 2", "Club"], ["Marrow"], [[5, 6]]);
  await eventually(() => lastCard(player).textContent()).toMatch(/damage after Armor: 4[^]*Scar 4/);
  await button(gm.locator("#combat"), "End the round").click();
  await gm.locator("#combat").getByText("4 have yet to act").waitFor();
  await openTab(gm, "chat");
}

async function jamAndGrenade({ gm, player }) {
  await attack(
    gm,
    gm,
    ["Osk", "Repeater"],
    ["Footpad 5"],
    [
      [2, 8],
      [1, 8],
    ],
  );
  await button(lastCard(gm), "Clear the jam").click();
  await cardWith(player, "Repeater works again").waitFor();

  const dice = [
    [6, 6],
    [20, 20],
    [5, 6],
    [20, 20],
    [1, 6],
  ];
  await attack(gm, gm, ["Tansy", "Grenade"], ["Footpad 2", "Footpad 3", "Footpad 4"], dice);
  await actorOf(gm, "Footpad 3").toMatchObject({ abilities: { prw: { value: 9 } } });
  await actorOf(gm, "Footpad 4").toMatchObject({ hp: { value: 3 } });
  await eventually(() => lastCard(player).textContent()).toMatch("Down, and out of the fight");
  expect(await lastCard(player).textContent()).not.toMatch(/→|PRW \d/);
}

async function morale({ gm, player }) {
  await rigDice(gm, [
    [8, 20],
    [7, 20],
    [20, 20],
  ]);
  await button(cardWith(gm, "heavy losses"), "Each of them").click();
  await actorOf(player, "Footpad 4").toMatchObject({ statuses: ["routed"] });
  await actorOf(player, "Footpad 5").toMatchObject({ statuses: [] });
  expect([await cardWith(gm, "Morale").count(), await cardWith(player, "Morale").count()]).toEqual([1, 0]);
  await button(await openTab(gm, "combat"), "End Combat").click();
  await button(gm.getByRole("dialog"), "Yes").click();
  await openTab(gm, "chat");
}

async function fall({ gm, player }) {
  await rigDice(gm, [
    [3, 6],
    [20, 20],
    [3, 4],
  ]);
  await gm.locator("#chat textarea").fill("/r 1d6");
  await gm.keyboard.press("Enter");
  await token(gm, "Pell").click();
  await chooseFromMenu(cardWith(gm, "1d6").last(), "Deal straight to PRW");
  await button(lastCard(player), "Roll PRW").click();
  await actorOf(gm, "Pell").toMatchObject({
    hp: { value: 3 },
    abilities: { prw: { value: 5 } },
    statuses: ["criticalDamage"],
  });

  const pack = await openPack(gm, "scars");
  await drag(pack.getByText("Torn Limb"), token(gm, "Marrow"));
  await drag(pack.getByText("Bloody Mess"), token(gm, "Tansy"));
  await actorOf(gm, "Tansy").toMatchObject({ statuses: ["deprived"] });
  await actorOf(gm, "Marrow").toMatchObject({ scars: ["Smashed Mouth", "Torn Limb"] });
  await close(pack);
}

/** Osk carries seven slots' worth, and keeps watch. */
async function aftermath({ gm, player }) {
  await button(await openTab(gm, "actors"), "Rest").click();
  await openTab(gm, "chat");
  const dialog = gm.locator(".wns-party");
  await dialog.getByLabel("Kind of rest").selectOption("field");
  await dialog.getByLabel("Keeps watch").selectOption({ label: "Osk" });
  await dialog.getByText("HP drops to 0").waitFor();
  await button(dialog, "Rest").click();

  await eventually(() => lastCard(player).textContent()).toMatch(
    /Pell lies untended[^]*All 8 slots[^]*Deprived: Bloody Mess/,
  );
  await actorOf(gm, "Osk").toMatchObject({ hp: { value: 0 }, scars: [] });
  await actorOf(gm, "Marrow").toMatchObject({ hp: { value: 4 } });
  await actorOf(gm, "Pell").toMatchObject({ statuses: ["criticalDamage"] });
  await button(lastCard(gm), "Was tended").click();
  await actorOf(gm, "Pell").toMatchObject({ abilities: { prw: { value: 6 } }, statuses: [] });
}

async function repack({ gm, player }) {
  await player.setViewportSize({ width: 1500, height: 1100 });
  const sheet = await openSheet(player, "Marrow");
  await sheet.getByText("Not carried").scrollIntoViewIfNeeded();
  await drag(button(place(sheet, "Hands"), "Move Dirk"), button(place(sheet, "Belt"), "Empty").first());
  await button(place(sheet, "Belt"), "Move Dirk").press("Enter");
  await sheet.getByText("Choose a slot for Dirk").waitFor();
  await player.keyboard.press("Shift+Tab");
  await player.keyboard.press("Enter");
  await eventually(() => place(sheet, "Hands").locator(":focus").allTextContents()).toEqual([
    expect.stringContaining("Dirk"),
  ]);

  await button(place(sheet, "Hands"), "Move Dirk").click();
  await button(sheet, "Give").click();
  await player.getByRole("dialog").getByRole("combobox").selectOption({ label: "Tansy" });
  await button(player.getByRole("dialog"), "Give").click();
  await cardWith(gm, "Receives Dirk").waitFor();
}

// The Odd fight is played on both versions.
test.each([13])("an Odd evening by mouse on V%i", { timeout: 180_000 }, async (foundry) => {
  const table = await sitDown(foundry);
  for (const page of Object.values(table)) await button(page, "Towpath").click();
  for (const step of [ambush, threeOnOne, scar, jamAndGrenade, morale, fall, aftermath, repack])
    await step(table);
});
