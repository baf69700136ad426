// Links a build into a developer's own Foundry, and keeps it up to date.
import { mkdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { linkTo, placeFor } from "../bin/data-folder.js";
import { stopWithNpm } from "../bin/listen.js";
import { buildCode, copyFiles } from "./assemble.ts";
import { buildPacks } from "./packs.ts";

const manifest = JSON.parse(readFileSync("system.json", "utf8"));
// Not the usual build, which `npm test` would replace while Foundry has its packs open.
const folder = join("dist", "watch", manifest.id);
const hotReload = { extensions: ["css", "hbs", "json"], paths: [`${manifest.id}.css`, "templates", "lang"] };

const REBUILDS = {
  module: () => buildCode(folder),
  styles: () => buildCode(folder),
  templates: () => copyFiles(folder, ["templates"]),
  lang: () => copyFiles(folder, ["lang"]),
};

async function buildAll() {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await buildCode(folder);
  await copyFiles(folder);
  await buildPacks(join(folder, "packs"));
  const flags = { ...manifest.flags, hotReload };
  writeFileSync(join(folder, "system.json"), JSON.stringify({ ...manifest, flags }, null, 2));
}

function follow() {
  let queue = Promise.resolve();
  for (const [source, rebuild] of Object.entries(REBUILDS)) {
    const run = () =>
      rebuild().then(
        () => console.log(`Rebuilt ${source}/.`),
        (error) => console.error(error.message),
      );
    let timer;
    watch(source, { recursive: true }, () => {
      // An editor's save is often several events.
      clearTimeout(timer);
      timer = setTimeout(() => (queue = queue.then(run)), 100);
    });
  }
}

try {
  const [dataFolder] = process.argv.slice(2);
  if (!dataFolder) throw new Error("Usage: npm run watch -- <Foundry's user data folder>");
  const place = placeFor(manifest.id, resolve(process.env.INIT_CWD ?? ".", dataFolder));
  await buildAll();
  linkTo(place, folder);
  follow();
  stopWithNpm();
  console.log(`Linked ${place}. Watching for changes.`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
