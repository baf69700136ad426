import { afterAll, beforeAll, expect, test } from "vitest";
import { leave, openTable, settle } from "../../support/jsdom.js";
import { createHero, placeTokens } from "./fixture-table.js";
import { zipFixtureWithSheet } from "./fixture-with-sheet.js";

// "types" is League-of-Foundry-Developers/foundry-vtt-types, under src/foundry/client/.
let table, player;
beforeAll(async () => {
  table = await openTable({ zip: await zipFixtureWithSheet() });
  player = await table.join({ user: "player1", world: "overlays" });
});
afterAll(async () => {
  await leave(player);
  await table.close();
});

const textAt = (selector) => player.document.querySelector(selector)?.textContent;

test("scrolling text is plain, and gone when its promise resolves (types: canvas/groups/interface)", async () => {
  const done = player.canvas.interface.createScrollingText({ x: 50, y: 50 }, "<b>4</b>", { duration: 1 });
  expect(textAt(".scrolling-text")).toBe("<b>4</b>");
  await done;
  expect(textAt(".scrolling-text")).toBeUndefined();
});

test("a tooltip takes text or html, and knows its element (types: helpers/interaction/tooltip-manager)", () => {
  const { tooltip } = player.game;
  const { body } = player.document;
  tooltip.activate(body, { html: "<b>Bold</b>" });
  expect([textAt("#tooltip.active b"), tooltip.element === body]).toEqual(["Bold", true]);
  tooltip.deactivate();
  expect([textAt("#tooltip.active"), tooltip.element]).toEqual([undefined, null]);
  expect(() => tooltip.activate(body, { text: "a", html: "b" })).toThrow();
});

test("a tour registers once and keeps restricted steps from players (types: nue/tour, nue/tours-collection)", async () => {
  const steps = ["first", "secret", "last"].map((id) => ({
    id,
    title: id,
    content: "",
    restricted: id === "secret",
  }));
  const tour = new player.foundry.nue.Tour({ title: "Tour", steps });
  player.game.tours.register("fixture", "tour", tour);
  expect(() => player.game.tours.register("fixture", "tour", tour)).toThrow();

  await player.game.tours.get("fixture.tour").start();
  await tour.next();
  expect([tour.status, textAt(".tour h3")]).toEqual(["in-progress", "last"]);
  await tour.next();
  expect([tour.status, textAt(".tour")]).toEqual(["completed", undefined]);
});

test("renderTokenHUD gives the HUD, with its token, and an element (types: applications/hud/placeable-hud; dnd5e: module/documents/active-effect.mjs)", async () => {
  const gm = await table.join({ user: "gm", world: "hud" });
  const [token] = await placeTokens(gm, await createHero(gm), 1);
  await settle(gm);
  const calls = [];
  gm.Hooks.on("renderTokenHUD", (hud, html) => {
    const status = html.querySelector('[data-status-id="dead"]');
    calls.push([hud.document === token, hud.object.actor === token.actor, status !== null]);
  });
  const rightClick = new gm.MouseEvent("mousedown", { bubbles: true, button: 2 });
  gm.document.querySelector("#grid .token").dispatchEvent(rightClick);
  expect(calls).toEqual([[true, true, true]]);
});

// Daggerheart had to light an item's statuses itself: https://github.com/Foundryborne/daggerheart/pull/439
test("the HUD lights a status of the actor's own, and not one that an item carries", async () => {
  const gm = await table.join({ user: "gm", world: "lit" });
  const [{ actor }] = await placeTokens(gm, await createHero(gm), 1);
  const [own, carried] = gm.CONFIG.statusEffects.map(({ id }) => id);
  await actor.toggleStatusEffect(own);
  const effects = [{ name: "Curse", statuses: [carried], transfer: true }];
  await actor.createEmbeddedDocuments("Item", [{ name: "Ring", type: "gear", effects }]);
  await settle(gm);
  gm.document
    .querySelector("#grid .token")
    .dispatchEvent(new gm.MouseEvent("mousedown", { bubbles: true, button: 2 }));
  const lit = [...gm.document.querySelectorAll("[data-status-id].active")].map(
    ({ dataset }) => dataset.statusId,
  );
  expect([actor.statuses.has(carried), lit]).toEqual([true, [own]]);
});
