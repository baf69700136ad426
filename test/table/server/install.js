import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { strFromU8, unzipSync } from "fflate";

async function readZip(file) {
  try {
    return await readFile(file);
  } catch (cause) {
    throw new Error(`There is no system to install at ${file}. Build it first.`, { cause });
  }
}

/** LevelDB reads only from disk, so the pack passes through a temporary folder. */
async function readPack(pack, files) {
  const folder = `${path.posix.join(pack.path, ".")}/`;
  const names = Object.keys(files).filter((name) => name.startsWith(folder) && !name.endsWith("/"));
  if (!names.length) throw new Error(`The zip lacks the pack "${pack.name}" at ${pack.path}.`);
  const scratch = await mkdtemp(path.join(tmpdir(), "practice-table-"));
  const database = path.join(scratch, "database");
  const documents = [];
  const folders = [];
  const transformEntry = (entry) => {
    (entry._key.startsWith("!folders!") ? folders : documents).push(entry);
    return false;
  };
  try {
    await mkdir(database);
    await Promise.all(names.map((name) => writeFile(path.join(database, path.basename(name)), files[name])));
    await extractPack(database, path.join(scratch, "unused"), { transformEntry });
  } finally {
    await rm(scratch, { recursive: true });
  }
  return { documents, folders };
}

/** Each type that template.json lists loses what the manifest declared for it. */
function withTemplate(declared, template) {
  const documentTypes = structuredClone(declared);
  for (const [documentName, { types = [], htmlFields, gmOnlyFields }] of Object.entries(template)) {
    for (const type of types) (documentTypes[documentName] ??= {})[type] = { htmlFields, gmOnlyFields };
  }
  return documentTypes;
}

/** Unpacks a system from a zip, given as a path or as bytes. */
export async function installSystem(zip) {
  const bytes = zip instanceof Uint8Array ? zip : await readZip(zip);
  const files = unzipSync(bytes);
  const json = (name) => files[name] && JSON.parse(strFromU8(files[name]));
  const manifest = json("system.json");
  if (!manifest) throw new Error("The zip has no system.json at its root.");
  const packs = new Map();
  for (const pack of manifest.packs ?? []) packs.set(pack.name, await readPack(pack, files));
  const documentTypes = withTemplate(manifest.documentTypes ?? {}, json("template.json") ?? {});
  return { bytes, files, manifest, packs, documentTypes };
}
