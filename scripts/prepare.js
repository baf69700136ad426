// npm runs this before it packs, and when it installs from a git URL: the package must hold a built system.
// It also runs it after `npm ci` and before `npx` in a clone, where a build would only cost time.
import { execSync } from "node:child_process";

if (!["ci", "exec"].includes(process.env.npm_command)) {
  // `npm pack` prints the tarball's name, so nothing else may go to its output.
  execSync("node scripts/install.js && npm run --silent build", {
    stdio: ["ignore", process.stderr, "inherit"],
  });
}
