// Installs the dependencies if they are missing or out of date. It runs before any are there, so it uses none.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled([name, version]) {
  const path = `node_modules/${name}/package.json`;
  return existsSync(path) && read(path).version === version;
}

if (!Object.entries(read("package.json").devDependencies).every(isInstalled)) {
  execSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit" });
}
