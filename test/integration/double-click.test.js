import { expect, test } from "vitest";
import { button, createActor, openWorld } from "./setup.js";

const click = (client, element, detail) =>
  element.dispatchEvent(new client.MouseEvent("click", { bubbles: true, cancelable: true, detail }));

test("a double click on a button in the sidebar gives its command once, however fast the first lands", async () => {
  const { gm, settle } = await openWorld(13, "gm");
  for (const detail of [1, 2]) {
    click(gm, button(gm.ui.actors.element, "New adventurer"), detail);
    await settle();
  }
  expect(gm.game.actors.size).toBe(1);
});

test("a dialog that is submitted twice passes its day once", async () => {
  const { gm, press, settle } = await openWorld(13, "gm");
  await createActor(gm, "cape");
  await press(gm.ui.actors.element, "Pass time");
  const submit = button(gm.document.querySelector(".wns-party"), "Pass time");
  for (const detail of [1, 2]) click(gm, submit, detail);
  await settle();
  expect([gm.game.time.worldTime, gm.game.messages.size]).toEqual([24 * 60 * 60, 1]);
});
