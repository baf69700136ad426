import { describe, expect, test } from "vitest";
import { errorsOf, settle } from "../../support/jsdom.js";
import { useFixtureTable, VERSIONS } from "./fixture-table.js";

// "types" is League-of-Foundry-Developers/foundry-vtt-types, under src/foundry/.
const MAIN = `
globalThis.calls = [];
Hooks.on("getSceneControlButtons", ({ tokens: { tools } }) => {
  const tool = (name, order, visible) => (tools[name] = {
    name, order, visible, title: name, icon: "fa-solid fa-star", button: true, onChange: () => calls.push(name),
  });
  tool("late", 9);
  tool("unseen", 5, false);
  tool("early", 4);
});
const enricher = () => document.createElement("mark");
const onRender = (element) => calls.push(element.localName);
CONFIG.TextEditor.enrichers.push({ id: "named", pattern: /@Named/g, enricher, onRender });
CONFIG.TextEditor.enrichers.push({ pattern: /@Nameless/g, enricher, onRender });`;

const ROPE = { _id: "rope000000000000", name: "Rope", type: "gear" };

const id = (name) => name.padEnd(16, "0");
const shelf = (name, sorting) => [
  { _id: id(name), _key: `!folders!${id(name)}`, name, type: "Item", sorting },
  ...["Zither", "Awl"].map((item, sort) => ({
    ...ROPE,
    _id: id(name + item),
    name: item,
    sort,
    folder: id(name),
  })),
];

const seat = useFixtureTable({
  files: { "main.js": MAIN },
  packs: { kit: [ROPE], loose: [...shelf("Named", "a"), ...shelf("Ordered", "m")] },
  manifest: { packFolders: [{ name: "Outer", packs: [], folders: [{ name: "Inner", packs: ["kit"] }] }] },
});

describe.each(VERSIONS)("V%i", (foundry) => {
  test("visible scene tools stand in order, and a button calls onChange (types: client/applications/ui/scene-controls.d.mts)", async () => {
    const [gm] = await seat({ foundry }, "gm");
    for (const button of gm.document.querySelectorAll("#scene-controls [data-button]")) button.click();
    expect([...gm.calls]).toEqual(["early", "late"]);
  });

  test("a journal page is sanitised and enriched, and onRender needs an id (types: client/documents/journal-entry-page.d.mts, client/applications/ux/text-editor.d.mts)", async () => {
    const [gm] = await seat({ foundry }, "gm");
    const pages = [{ name: "One", text: { content: "<p>@Named @Nameless<script>1</script></p>" } }];
    const entry = await gm.JournalEntry.create({ name: "Notes", pages });
    expect(entry.pages.contents[0].text.content).toBe("<p>@Named @Nameless</p>");
    const { element } = await entry.sheet.render({ force: true });
    await settle(gm);
    expect([element.querySelectorAll("mark").length, ...gm.calls]).toEqual([2, "enriched-content"]);
    expect(errorsOf(gm)).toEqual([]);
  });

  test("packFolders nest, and other packs stay outside (types: common/packages/base-package.d.mts)", async () => {
    const [gm] = await seat({ foundry }, "gm");
    const packs = (within) =>
      [...gm.document.querySelectorAll(`#compendium ${within} [data-pack]`)].map((row) => row.textContent);
    expect([packs(".folder .folder"), packs("")]).toEqual([["kit"], ["kit", "loose"]]);
  });

  test("a folder lists its entries by name, or by `sort` if its sorting is manual (types: client/documents/folder.d.mts)", async () => {
    const [gm] = await seat({ foundry }, "gm");
    gm.document.querySelector('#compendium [data-pack$=".loose"]').click();
    await settle(gm);
    const names = [...gm.document.querySelectorAll(".compendium-directory .entry-name")].map(
      (row) => row.textContent,
    );
    expect(names).toEqual(["Awl", "Zither", "Zither", "Awl"]);
  });

  test("an import is a new document that names its source (types: client/documents/abstract/world-collection.d.mts)", async () => {
    const [gm] = await seat({ foundry }, "gm");
    const pack = gm.game.packs.get("fixture.kit");
    const item = await gm.game.items.importFromCompendium(pack, ROPE._id, { name: "Cord" });
    expect(item.id).not.toBe(ROPE._id);
    expect([item.name, item._stats.compendiumSource]).toEqual(["Cord", pack.getUuid(ROPE._id)]);
  });
});
