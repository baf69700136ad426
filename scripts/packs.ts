import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../system.json" with { type: "json" };
import { PACKS } from "./compendia/index.ts";

/** Foundry refuses a pack from a later build than its own, so these are stamped with the oldest that we support. */
const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: manifest.id,
  systemVersion: manifest.version,
};

export async function buildPacks(folder: string): Promise<void> {
  for (const [name, contents] of Object.entries(PACKS)) {
    const sources = await mkdtemp(join(tmpdir(), "pack-"));
    for (const { collection, ...entry } of contents()) {
      const source = { ...entry, _key: `!${collection}!${entry._id}`, _stats: STATS };
      for (const field of ["items", "pages"] as const) {
        source[field] &&= source[field].map((child) => ({
          ...child,
          _key: `!${collection}.${field}!${entry._id}.${child._id}`,
          _stats: STATS,
        }));
      }
      await writeFile(join(sources, `${entry._id}.json`), JSON.stringify(source), { flag: "wx" });
    }
    await compilePack(sources, join(folder, name));
    await rm(sources, { recursive: true });
  }
}
