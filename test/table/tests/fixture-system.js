import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { strToU8, zipSync } from "fflate";

const MANIFEST = {
  id: "fixture",
  title: "Fixture",
  version: "1.0.0",
  compatibility: { minimum: "13.346" },
  esmodules: ["main.js"],
  languages: [{ lang: "en", name: "English", path: "en.json" }],
  documentTypes: {
    Actor: { hero: { htmlFields: ["notes"] } },
    Item: { gear: {} },
    ChatMessage: { note: {} },
  },
  socket: true,
  initiative: "1d20",
  primaryTokenAttribute: "hp",
};

/** Compiles documents into a LevelDB pack, and returns its files as zip entries. */
async function packFiles(name, documents, scratch) {
  const [source, compiled] = ["source", "compiled"].map((folder) => path.join(scratch, folder, name));
  mkdirSync(source, { recursive: true });
  for (const item of documents) {
    const keyed = { _key: `!items!${item._id}`, ...item };
    writeFileSync(path.join(source, `${item._id}.json`), JSON.stringify(keyed));
  }
  await compilePack(source, compiled);
  return readdirSync(compiled).map((file) => [
    `packs/${name}/${file}`,
    readFileSync(path.join(compiled, file)),
  ]);
}

/**
 * Zips a tiny system, and resolves to the bytes that `startTable` and `openTable` take as `zip`.
 * `manifest` overrides keys of system.json, `files` maps paths to text and `packs` maps names to Items.
 */
export async function zipFixture({ manifest = {}, files = {}, packs = {} } = {}) {
  const declared = Object.keys(packs).map((name) => ({
    name,
    label: name,
    path: `packs/${name}`,
    type: "Item",
    system: MANIFEST.id,
  }));
  const texts = {
    "system.json": JSON.stringify({ ...MANIFEST, packs: declared, ...manifest }),
    "main.js": readFileSync(new URL("fixture-main.js", import.meta.url), "utf8"),
    "en.json": JSON.stringify({
      FIXTURE: { Greeting: "Hello, {name}", FIELDS: { hp: { label: "Health" } } },
    }),
    ...files,
  };
  const entries = Object.entries(texts).map(([file, text]) => [file, strToU8(text)]);
  const scratch = mkdtempSync(path.join(tmpdir(), "fixture-system-"));
  try {
    for (const [name, items] of Object.entries(packs))
      entries.push(...(await packFiles(name, items, scratch)));
  } finally {
    rmSync(scratch, { recursive: true });
  }
  return zipSync(Object.fromEntries(entries));
}
