// The steps of a build, which `build`, `watch` and `release` put together.
import { zipSync } from "fflate";
import { cp, readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { build } from "vite";
import { buildArt } from "./art.ts";

// template.json stays behind: V14 warns about it, and it would reset the manifest's HTML fields.
const COPIED = ["system.json", "README.md", "LICENSE", "CREDITS.md", "templates", "lang"];

export async function buildCode(folder: string): Promise<void> {
  await build({ build: { outDir: folder, emptyOutDir: false } });
  await buildArt(join(folder, "art"));
}

export async function copyFiles(folder: string, paths = COPIED): Promise<void> {
  for (const path of paths) await cp(path, join(folder, path), { recursive: true });
}

/** Foundry expects system.json at the root of the zip. */
export async function zipFolder(folder: string): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(folder, path).replaceAll(sep, "/")] = await readFile(path);
  }
  return zipSync(files);
}
