// Builds the system into dist/wounds-and-scars/, and zips it. The zip is what Foundry installs.
import { zipSync } from "fflate";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { build } from "vite";
import { SYSTEM_ID } from "../module/rules/identity.ts";
import { buildArt } from "./art.ts";
import { buildPacks } from "./packs.ts";

const folder = join(process.argv[2] ?? "dist", SYSTEM_ID);

await build({ build: { outDir: folder, emptyOutDir: true } });
// template.json stays behind: V14 warns about it, and it would reset the manifest's HTML fields.
for (const path of ["system.json", "README.md", "templates", "lang"]) {
  await cp(path, join(folder, path), { recursive: true });
}
await buildArt(join(folder, "art"));
await buildPacks(join(folder, "packs"));

const files: Record<string, Uint8Array> = {};
for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
  const path = join(entry.parentPath, entry.name);
  if (entry.isFile()) files[relative(folder, path).replaceAll(sep, "/")] = await readFile(path);
}
await writeFile(`${folder}.zip`, zipSync(files));
