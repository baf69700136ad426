import { expect, test } from "vitest";
import { drag, lastCard, openSheet, token } from "../support/browser.js";
import { actorOf, button, sitDown } from "./setup.js";

test("a row is dragged from the palette to a token, and a player's stat to the hotbar", async () => {
  const { gm, player } = await sitDown(13);
  await button(gm, "Wound palette").click();
  await gm.getByRole("searchbox", { name: "Search wounds" }).fill("slashed");
  await gm.getByText("1 match").waitFor();
  await drag(button(gm.locator(".wns-palette"), "Slashed"), token(gm, "Thug 1"));
  await actorOf(gm, "Thug 1").toMatchObject({ wounds: ["Slashed"] });

  const sheet = await openSheet(player, "Ballast");
  await drag(button(sheet, "Guts").first(), player.locator('[data-slot="1"]'));
  await player.locator('[data-slot="1"].full').click();
  await lastCard(gm).getByText("Guts check").waitFor();
  expect(await gm.evaluate("game.macros.map((macro) => macro.name)")).toEqual(["Guts check (Ballast)"]);
});
