// Sheets are patched in place, so their fields and buttons outlive a drawing. A player uses one at 100 ms of latency.
import { afterAll, beforeAll, expect, test } from "vitest";
import { drag, openSheet } from "../support/browser.js";
import { button, eventually, join } from "./setup.js";

let gm, player, sheet;
beforeAll(async () => {
  [gm, player] = [await join({}), await join({ user: "player1", latency: 100 })];
  player.setDefaultTimeout(15_000);
  sheet = await openSheet(player, "Ballast");
});
afterAll(() => Promise.all([gm.close(), player.close()]));

const BALLAST = 'game.actors.getName("Ballast")';
const field = (name) => sheet.locator(`[name="system.${name}"]`);
const stored = (path) => eventually(() => gm.evaluate(`${BALLAST}._source.system.${path}`));
const asGm = (code) => gm.evaluate(`${BALLAST}.${code}.then(() => null)`);

test("a field whose typing was deleted again catches up, and does not send its old value back", async () => {
  await field("armor.value").press("End");
  await player.keyboard.type("5");
  await player.keyboard.press("Backspace");
  await asGm('update({ "system.armor": { value: 1, max: 3 } })');
  await eventually(() => field("armor.max").inputValue()).toBe("3");
  await field("large").click();
  await stored("large").toBe(true);
  await stored("armor.value").toBe(1);
});

test("quick ticks are all saved, even one that takes another back", async () => {
  await sheet.evaluate((form) => {
    for (const name of ["secondWind", "secondWind", "dualWielding"]) form.elements[`system.${name}`].click();
  });
  await stored("dualWielding").toBe(true);
  await stored("secondWind").toBe(false);
  expect([await field("secondWind").isChecked(), await field("dualWielding").isChecked()]).toEqual([
    false,
    true,
  ]);
});

test("a value that is clamped or refused gives way to the stored one, and later edits are saved", async () => {
  await field("stats.wits.power").fill("-3");
  await player.keyboard.press("Enter");
  await eventually(() => field("stats.wits.power").inputValue()).toBe("0");

  await sheet.locator('[name="name"]').fill("");
  await field("stats.wits.base").fill("5");
  await player.keyboard.press("Tab");
  await stored("stats.wits.base").toBe(5);
  expect(await sheet.locator('[name="name"]').inputValue()).toBe("Ballast");
});

test("the keyboard is not handed from a button that goes to the next one", async () => {
  await asGm('toggleStatusEffect("knockedDown")');
  await asGm('toggleStatusEffect("bleed")');
  await button(sheet, "Patch up").waitFor();
  await button(sheet, "Stand").press("Enter");
  await button(sheet, "Stand").waitFor({ state: "detached" });
  expect(await sheet.locator("button:focus").count()).toBe(0);
});

test("a row that is dragged onto another takes its place", async () => {
  const row = (hasText) => sheet.locator(".entry", { hasText });
  await drag(row("Fists").locator("img"), row("Sledgehammer"));
  await eventually(() => sheet.locator("button.use strong").allInnerTexts()).toEqual([
    "Fists",
    "Sledgehammer",
  ]);
});

test("an editor opens though the sheet is drawn while its pen is held down", async () => {
  await button(sheet, "About").click();
  await field("notes").hover();
  await field("notes").getByRole("button").hover();
  await player.mouse.down();
  await asGm('update({ "system.stats.wits.base": 4 })');
  await eventually(() => field("stats.wits.base").inputValue()).toBe("4");
  await player.mouse.up();
  expect(await field("notes").getAttribute("class")).toMatch(/\bactive/);
});

test("the palette shows what a search finds from the top", async () => {
  await button(gm, "Wound palette").click();
  const list = gm.locator(".wns-palette .harms");
  await list.locator("[data-action=unfold]").last().click();
  expect(await list.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await gm.locator(".wns-palette input").fill("e");
  await list.getByRole("status").waitFor();
  expect(await list.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});

test("an item's open sheet follows its actor's ownership, and both close when the actor is hidden", async () => {
  const own = (level) => asGm(`update({ ["ownership." + game.users.getName("player1").id]: ${level} })`);
  await player.evaluate(`${BALLAST}.items.getName("Fists").sheet.render(true).then(() => null)`);
  const editable = () => eventually(() => player.locator('.wns-item [name="name"]').isEnabled());
  await own(2);
  await editable().toBe(false);
  await own(3);
  await editable().toBe(true);
  await own(0);
  await eventually(() => player.locator(".wns-sheet").count()).toBe(0);
});
