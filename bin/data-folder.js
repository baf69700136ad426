import { cpSync, existsSync, lstatSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { renameSync, rmSync, statSync, symlinkSync, unlinkSync } from "node:fs";
import { basename, join, resolve } from "node:path";

const isFolder = (path) => existsSync(path) && statSync(path).isDirectory();

/** Takes Foundry's user data folder, its `Data`, or its `Data/systems`. */
function systemsIn(folder) {
  const candidates = [resolve(folder, "Data", "systems"), resolve(folder, "systems"), resolve(folder)];
  const systems = candidates.find((path) => basename(path) === "systems" && isFolder(path));
  if (systems) return systems;
  throw new Error(
    `${resolve(folder)} is not a Foundry data folder: it has no Data/systems. ` +
      "Foundry shows the right one as User Data Path, under Configure on its setup screen.",
  );
}

function idIn(folder) {
  try {
    return JSON.parse(readFileSync(join(folder, "system.json"), "utf8")).id;
  } catch {
    return null;
  }
}

/** Where the system goes. Only a link, an empty folder or an earlier build may be there already. */
export function placeFor(id, dataFolder) {
  const place = join(systemsIn(dataFolder), id);
  const found = lstatSync(place, { throwIfNoEntry: false });
  if (!found || found.isSymbolicLink()) return place;
  const isSource = [".git", "package.json"].some((name) => existsSync(join(place, name)));
  if (found.isDirectory() && !isSource && (idIn(place) === id || !readdirSync(place).length)) return place;
  throw new Error(`${place} is not an installed copy of this system, so it was left alone. Move it first.`);
}

function clear(place) {
  if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(place);
  else rmSync(place, { recursive: true, force: true });
}

/** Copies first and swaps afterwards, so that a full disk leaves the earlier copy whole. */
export function copyTo(place, built) {
  const scratch = mkdtempSync(`${place}-`);
  try {
    cpSync(built, join(scratch, "new"), { recursive: true });
    clear(place);
    renameSync(join(scratch, "new"), place);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** A junction, on Windows, needs no administrator. */
export function linkTo(place, built) {
  clear(place);
  symlinkSync(resolve(built), place, "junction");
}
