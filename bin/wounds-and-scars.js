#!/usr/bin/env node
// The installed package has no dependencies, so everything in bin/ uses Node alone.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { copyTo, placeFor } from "./data-folder.js";
import { chosenPort, listen, stopWithNpm } from "./listen.js";
import { withAddresses } from "./manifest.js";

const BUILT = fileURLToPath(new URL("../dist/wounds-and-scars", import.meta.url));

const USAGE = `Usage:
  wounds-and-scars [serve] [--port N]   Serve a manifest URL for a Foundry on this computer.
                                        The port is N, or else PORT, or else 30013.
  wounds-and-scars install <folder>     Copy the system into Foundry's user data folder.
  wounds-and-scars --version | --help`;

const OPTIONS = {
  port: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
};

function readManifest() {
  if (!existsSync(`${BUILT}.zip`)) throw new Error("The system has not been built. Run npm run build.");
  return JSON.parse(readFileSync(join(BUILT, "system.json"), "utf8"));
}

async function serve(port) {
  const manifest = readManifest();
  const server = createServer();
  const url = await listen(server, port);
  const files = new Map([
    ["/system.json", ["application/json", JSON.stringify(withAddresses(manifest, url), null, 2)]],
    [`/${manifest.id}.zip`, ["application/zip", readFileSync(`${BUILT}.zip`)]],
  ]);
  const advice = `In Foundry, choose Game Systems, then Install System, and paste this manifest URL:\n${url}/system.json`;
  files.set("/", ["text/plain", advice]);
  server.on("request", (request, response) => {
    const file = files.get(request.url.split("?")[0]);
    const [type, body] = file ?? ["text/plain", advice];
    response.writeHead(file ? 200 : 404, { "content-type": type, "content-length": Buffer.byteLength(body) });
    response.end(body);
  });
  stopWithNpm();
  console.log(`${advice}\nPress Ctrl+C once it is installed.`);
}

function install(folder) {
  const { id, title, version } = readManifest();
  const place = placeFor(id, folder);
  copyTo(place, BUILT);
  console.log(`${title} ${version} is now in ${place}. Restart Foundry to see it.`);
}

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command = "serve", ...rest] = positionals;
  if (values.help) console.log(USAGE);
  else if (values.version) console.log(readManifest().version);
  else if (command === "serve" && !rest.length) await serve(values.port ?? chosenPort());
  else if (command === "install" && rest.length === 1 && rest[0] && !values.port) install(rest[0]);
  else throw new Error(`"${process.argv.slice(2).join(" ")}" is not a whole command.\n\n${USAGE}`);
}

main().catch((error) => {
  console.error(error.code?.startsWith("ERR_PARSE_ARGS") ? `${error.message}\n\n${USAGE}` : error.message);
  process.exitCode = 1;
});
