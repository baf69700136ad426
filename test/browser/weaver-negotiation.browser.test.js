import { expect, test } from "vitest";
import { lastCard, openSheet, rigDice } from "../support/browser.js";
import { button, eventually, sitDown } from "./setup.js";

const CHITS = ["The museum job", "Beat a named hero", "Keeps her word", "Candle works hideout"];

const spentChits = (page) =>
  eventually(() =>
    page.evaluate(() =>
      game.actors
        .getName("Tallow")
        .items.filter(({ system }) => system.spent)
        .map(({ name }) => name),
    ),
  );

test("a negotiation on hidden terms fails, and succeeds with four chits", async () => {
  const { gm, player } = await sitDown(14);
  const sheet = await openSheet(player, "Tallow");
  await sheet.getByText("Morale & reputation").click();
  await button(sheet, "Ask the GM for terms").click();

  await button(lastCard(gm), "Set the terms").click();
  const terms = gm.getByRole("dialog");
  await terms.getByRole("combobox", { name: "Relationship" }).selectOption({ label: "Enemy (−3)" });
  await terms.getByRole("combobox", { name: "Risk" }).selectOption({ label: "Okay (+1)" });
  await terms.getByRole("checkbox", { name: "Hide these terms" }).check();
  await button(terms, "Set the terms").click();

  // Social 4 with an enemy and an okay deal is d6 − 1, so a 4 fails. With +2, a 3 passes.
  await rigDice(
    gm,
    [4, 3, 5, 3, 1, 2].map((face) => [face, 6]),
  );
  await button(lastCard(player), "Roll Social").click();
  await button(lastCard(player), "Leverage reputation").click();
  const naming = player.getByRole("dialog");
  for (const name of CHITS) await naming.getByRole("checkbox", { name }).check();
  await button(naming, "Leverage reputation").click();

  await lastCard(player).getByText("Negotiation: passed").waitFor();
  await spentChits(player).toEqual(CHITS.slice(2));
  await sheet.getByRole("group", { name: "Spent" }).getByText("Keeps her word").waitFor();
  expect(await lastCard(gm).textContent()).toContain("Relationship: Enemy −3");
  expect(await lastCard(player).innerHTML()).not.toMatch(/Enemy|Okay/);
  expect(await lastCard(player).locator(".line.heading .total").count()).toBe(0);

  await button(lastCard(gm), "Undo").click();
  await spentChits(player).toEqual([]);
  await button(lastCard(player), "Leverage reputation").waitFor();
});
