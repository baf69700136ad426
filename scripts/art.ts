import { icons } from "@iconify-json/game-icons";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** White on a dark tile, so that one picture serves both themes, the map and the token HUD. */
function tile(name: string): string {
  const body = icons.icons[name]?.body;
  if (!body) throw new Error(`game-icons.net has no picture called "${name}".`);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="-48 -48 608 608" color="#f4f1ea">` +
    `<rect x="-48" y="-48" width="608" height="608" rx="72" fill="#2b2f3a"/>${body}</svg>`
  );
}

/** Writes every picture that the source names in a call to `art`. */
export async function buildArt(folder: string): Promise<void> {
  const list = async (root: string): Promise<string[]> =>
    (await readdir(root, { recursive: true })).map((path) => join(root, path));
  const sources = (await Promise.all(["module", "scripts/compendia"].map(list)))
    .flat()
    .filter((path) => path.endsWith(".ts"));
  const texts = await Promise.all(sources.map((path) => readFile(path, "utf8")));
  const names = new Set(texts.join("").match(/(?<=\bart\(")[\w-]+(?="\))/g));
  await mkdir(folder, { recursive: true });
  for (const name of names) await writeFile(join(folder, `${name}.svg`), tile(name));
}
