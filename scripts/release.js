// Writes the two files of a release: the built zip and its manifest, both with the addresses they will have.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { withAddresses } from "../bin/manifest.js";

const USAGE = "Usage: npm run release -- <base URL> [--latest <base URL>] [--tag <tag>] [--out <folder>]";
const OPTIONS = {
  latest: { type: "string" },
  tag: { type: "string" },
  out: { type: "string", default: join("dist", "release") },
};

try {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (positionals.length !== 1) throw new Error(USAGE);
  const files = unzipSync(readFileSync(join("dist", "wounds-and-scars.zip")));
  const manifest = withAddresses(JSON.parse(strFromU8(files["system.json"])), positionals[0], values.latest);
  // Foundry offers an update only when the manifest's version has risen, whatever the tag says.
  if (values.tag !== undefined && values.tag !== `v${manifest.version}`) {
    throw new Error(`The tag is ${values.tag}, but system.json has version ${manifest.version}.`);
  }
  const text = strToU8(`${JSON.stringify(manifest, null, 2)}\n`);
  const zip = join(values.out, `${manifest.id}.zip`);
  mkdirSync(values.out, { recursive: true });
  writeFileSync(join(values.out, "system.json"), text);
  writeFileSync(zip, zipSync({ ...files, "system.json": text }));
  console.log(`Publish ${join(values.out, "system.json")} at ${manifest.manifest}`);
  console.log(`Publish ${zip} at ${manifest.download}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
