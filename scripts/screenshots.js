// Plays a few fixed dice at the practice table, and saves the pictures that the README shows.
import { errorsOf, lastCard, openBrowserTable, openSheet, rigDice, target } from "../test/support/browser.js";

const VIEWPORT = { width: 1440, height: 810 };

async function attack(page, { attacker, weapon, victim, dice, outcome }) {
  const sheet = await openSheet(page, attacker);
  await target(page, victim);
  await rigDice(page, dice);
  await sheet.getByRole("button", { name: new RegExp(`^${weapon}`) }).click();
  await lastCard(page).getByText(outcome).first().waitFor();
  await page.keyboard.press("Escape");
}

async function save(page, name) {
  await page.mouse.move(0, 0);
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: `docs/images/${name}.png`, animations: "disabled" });
  if (errorsOf(page).length) throw new Error(errorsOf(page).join("\n"));
  await page.close();
}

async function weaver(page) {
  await attack(page, {
    attacker: "Ballast",
    weapon: "Sledgehammer",
    victim: "Thug 1",
    dice: [
      [3, 6],
      [2, 6],
      [3, 6],
      [3, 4],
    ],
    outcome: "Broken Rib",
  });
  await attack(page, {
    attacker: "Thug 3",
    weapon: "Pistol",
    victim: "Lintel",
    dice: [
      [6, 6],
      [2, 6],
      [3, 6],
      [4, 4],
      [6, 6],
    ],
    outcome: "Hit Vitals",
  });
  await openSheet(page, "Lintel");
  await save(page, "weaver");
}

async function odd(page) {
  await page.getByRole("button", { name: "Towpath" }).click();
  await attack(page, {
    attacker: "Marrow",
    weapon: "Sabre",
    victim: "Footpad 2",
    dice: [
      [7, 8],
      [15, 20],
    ],
    outcome: "Critical Damage",
  });
  await attack(page, {
    attacker: "Footpad 1",
    weapon: "Club",
    victim: "Marrow",
    dice: [[5, 6]],
    outcome: "Smashed Mouth",
  });
  await openSheet(page, "Marrow");
  await save(page, "odd");
}

const table = await openBrowserTable();
try {
  // Each version has its own default world, so neither picture shows the other's cards.
  await weaver(await table.join({ foundry: 13, theme: "dark", viewport: VIEWPORT }));
  await odd(await table.join({ foundry: 14, theme: "light", viewport: VIEWPORT }));
} finally {
  await table.close();
}
