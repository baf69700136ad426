import { describe, expect, test } from "vitest";
import { settle } from "../../support/jsdom.js";
import { createHero, useFixtureTable, VERSIONS } from "./fixture-table.js";

// "types" is League-of-Foundry-Developers/foundry-vtt-types, under src/foundry/client/.
const seat = useFixtureTable();

describe.each(VERSIONS)("a tab that opens on V%i", (foundry) => {
  test("lists an invalid actor by id alone (types: documents/abstract/document-collection; dnd5e: module/migration.mjs)", async () => {
    const [gm] = await seat({ foundry, world: "invalid" }, "gm");
    const valid = await createHero(gm);
    // Without its model, this tab writes what an earlier version of a system might have.
    delete gm.CONFIG.Actor.dataModels.hero;
    const invalid = await createHero(gm, { system: { mood: "smug" } });

    const [{ game }] = await seat({ foundry, world: "invalid" }, "player1");
    expect([...game.actors.invalidDocumentIds]).toEqual([invalid.id]);
    expect([...game.actors.keys()]).toEqual([valid.id]);
  });

  test("holds every message, and draws the last 100 (types: config, ChatMessage.batchSize; V14's applications/sidebar/tabs/chat)", async () => {
    const [gm] = await seat({ foundry, world: "backlog" }, "gm");
    const contents = Array.from({ length: 101 }, (_, index) => String(index));
    await gm.ChatMessage.createDocuments(contents.map((content) => ({ content })));

    const [player] = await seat({ foundry, world: "backlog" }, "player1");
    await settle(player);
    const drawn = [...player.document.querySelectorAll("#chat .message-content")];
    expect([player.CONFIG.ChatMessage.batchSize, player.game.messages.size]).toEqual([100, 101]);
    expect(drawn.map(({ textContent }) => textContent.trim())).toEqual(contents.slice(1));
  });
});
