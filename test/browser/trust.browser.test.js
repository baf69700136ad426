import { expect, test } from "vitest";
import { drag, lastCard, openPack, openSheet, rigDice, target, token } from "../support/browser.js";
import { d6 } from "../support/dice.js";
import { actorOf, button, eventually, join, sitDown, VERSIONS } from "./setup.js";

async function attackFromHud(gm, attacker, weapon, victim) {
  await target(gm, victim);
  await token(gm, attacker).click({ button: "right" });
  await button(gm.locator("#token-hud"), `Attack with ${weapon}`).click();
}

/** 5 against a block of 2. The torso and row 3 of Moderate Pierce are two wounds, of which armor stops both. */
async function gmAnswersForAnAbsentMind({ gm, player }) {
  await rigDice(gm, [...d6(5, 2, 3), [3, 4]]);
  await attackFromHud(gm, "Thug 2", "Pistol", "Tallow");
  await button(lastCard(player), "Block").waitFor();
  await button(lastCard(gm), "Block").click();
  await actorOf(player, "Tallow").toMatchObject({ armor: { value: 0 }, wounds: [] });
  await button(lastCard(player), "Block").waitFor({ state: "detached" });
  expect(await gm.locator(".wns-sheet").count()).toBe(0);
}

/** Lintel has Guts 2, so Hit Vitals leaves one slot, and a 1 fails the survival roll. */
async function misclickIsUndone({ gm }) {
  const pack = await openPack(gm, "wounds");
  const drop = async (name) => {
    await pack.getByRole("searchbox").fill(name);
    await drag(pack.locator(".entry", { hasText: name }).first(), token(gm, "Lintel"));
  };
  await rigDice(gm, d6(1, 3));
  await drop("Hit Vitals");
  await actorOf(gm, "Lintel").toMatchObject({ statuses: ["dead"] });
  await drop("Slashed");
  await actorOf(gm, "Lintel").toMatchObject({ wounds: ["Hit Vitals", "Slashed"] });
  await button(gm.locator(".chat-message", { hasText: "Hit Vitals" }), "Undo").click();
  await actorOf(gm, "Lintel").toMatchObject({
    wounds: ["Slashed"],
    statuses: ["scar"],
    stats: { guts: { value: 2 } },
  });
  await pack.getByRole("button", { name: "Close" }).click();
}

/** Row 2 was Missed Vitals. On the lesser chart the same die is Pierced. */
async function gmRulesByFiat({ gm }) {
  await rigDice(gm, [...d6(6, 1, 3), [2, 4], [1, 2]]);
  await attackFromHud(gm, "Thug 2", "Pistol", "Thug 6");
  await actorOf(gm, "Thug 6").toMatchObject({ wounds: ["Missed Vitals"] });
  await button(lastCard(gm), "Change this hit").click();
  const dialog = gm.getByRole("dialog");
  await dialog.getByRole("combobox", { name: "Severity" }).selectOption("lesser");
  await dialog.getByRole("combobox", { name: "Location" }).selectOption("arm");
  await button(dialog, "Change").click();
  await actorOf(gm, "Thug 6").toMatchObject({ wounds: ["Pierced"] });
  await eventually(() => lastCard(gm).innerText()).toMatch(/changed[^]*right arm/);
}

async function hiddenSniperFires({ gm, player }) {
  await token(gm, "Thug 5").click({ button: "right" });
  await button(gm.locator("#token-hud"), "Toggle Visibility").click();
  await token(player, "Thug 5").waitFor({ state: "detached" });
  await gm.keyboard.press("Escape");
  await rigDice(gm, [...d6(6, 1, 3), [2, 4]]);
  await attackFromHud(gm, "Thug 5", "Pistol", "Tallow");
  await lastCard(player).getByText("Something attacks").waitFor();
  await button(lastCard(player), "Dodge").hover();
  const before = await lastCard(player).innerHTML();
  await button(lastCard(player), "Dodge").click();
  await lastCard(player).getByText("Missed Vitals").waitFor();
  expect(before + (await lastCard(player).innerHTML())).not.toMatch(/Thug|Pistol|hoodie|Dexterity|%/);
}

/** Brawn 6 rolls 3 + 3 against a block of 2, for Broken Rib. The GM comes back with dice that would miss. */
async function playByPost({ gm, player }, foundry) {
  await gm.close();
  await eventually(() => player.evaluate("game.users.activeGM")).toBeNull();
  await rigDice(player, [...d6(3, 2, 3), [3, 4]]);
  await target(player, "Thug 1");
  await button(await openSheet(player, "Ballast"), "Sledgehammer").click();
  await lastCard(player).getByText("when a GM is here").waitFor();
  await actorOf(player, "Thug 1").toMatchObject({ wounds: [] });

  const back = await join({ foundry });
  await rigDice(back, d6(1, 6));
  await back.getByText("Towpath").first().click();
  await button(back, "Land the roll").click();
  await actorOf(player, "Thug 1").toMatchObject({ wounds: ["Broken Rib"] });
  await button(back, "Land the roll").waitFor({ state: "detached" });
  await back.close();
}

test.each(VERSIONS)(
  "on V%i a table survives an absent player, a mis-click, fiat, a sniper and play by post",
  async (foundry) => {
    const pages = await sitDown(foundry);
    for (const step of [
      gmAnswersForAnAbsentMind,
      misclickIsUndone,
      gmRulesByFiat,
      hiddenSniperFires,
      playByPost,
    ])
      await step(pages, foundry);
  },
  180_000,
);
