// npm run bench: measures the built system on the practice table, each figure beside its baseline.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { openBrowserTable } from "../support/browser.js";
import * as inPage from "./page.js";
import { worldOfScale } from "./worlds.js";

const LATENCY = 100;
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const times = (a, b) => `${(a / b).toFixed(2)}×`;
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

const saves = { usual: worldOfScale(1), large: worldOfScale(10) };
const table = await openBrowserTable({ saves });

async function join(query) {
  const page = await table.join(query);
  await page.evaluate(inPage.install);
  return page;
}

async function tripsOf(gm, work) {
  await gm.waitForTimeout(4 * LATENCY);
  await gm.evaluate("Object.assign(trips, { answered: 0, depth: 0 })");
  await work();
  return gm.evaluate("trips.depth");
}

async function network(foundry) {
  const query = { foundry, world: "crowd", latency: LATENCY };
  const gm = await join(query);
  await gm.evaluate(inPage.gatherCrowd);
  await gm.evaluate(inPage.countTrips);
  for (const count of [1, 20]) {
    const blast = `bench.api.odd.attack(game.actors.getName("Hero"), bench.foes(${count}), { die: 6, blast: true })`;
    const ours = await tripsOf(gm, () => gm.evaluate(`${blast}.then(() => {})`));
    const each = `(async () => { for (const foe of bench.foes(${count})) await foe.update({ name: String(Math.random()) }) })()`;
    const baseline = await tripsOf(gm, () => gm.evaluate(each));
    row(
      `V${foundry}: round trips to the last change, ${count} of 20 targets`,
      ours,
      `${baseline}, with no card`,
    );
  }
  const one = await gm.evaluate(inPage.writeEach, 1);
  const [ours, each] = [await gm.evaluate(inPage.blast, 20), await gm.evaluate(inPage.writeEach, 20)];
  row(
    `V${foundry}: a Blast on 20, against one update (${ms(one)})`,
    `${ms(ours)}, ${times(ours, one)}`,
    `${ms(each)}, ${times(each, one)}`,
  );

  const player = await join({ ...query, user: "player1" });
  const [theirs, mine] = [await player.evaluate(inPage.blast, 1), await gm.evaluate(inPage.blast, 1)];
  row(`V${foundry}: a player's hit, until their own tab has it all`, ms(theirs), `${ms(mine)} for the GM`);
  await Promise.all([gm.close(), player.close()]);
}

function size() {
  const { esmodules, styles } = JSON.parse(readFileSync("system.json", "utf8"));
  const kilobytes = (paths) =>
    paths.reduce(
      (sum, path) => sum + gzipSync(readFileSync(`dist/wounds-and-scars/${path}`), { level: 9 }).length,
      0,
    ) / 1000;
  row(
    "Script and styles, gzipped",
    `${kilobytes(esmodules).toFixed(1)} + ${kilobytes(styles).toFixed(1)} KB`,
    "Draw Steel 116 KB, dnd5e 423 KB (not measured here)",
  );
}

/** Which folders the script comes from, by their share of its code before it is minified. */
async function weights() {
  const [{ output }] = [await build({ build: { write: false } })].flat();
  const shares = new Map();
  for (const [path, { renderedLength }] of Object.entries(output.find(({ isEntry }) => isEntry).modules)) {
    const folder = path.match(/module\/(rules\/(?:weaver|odd)|[\w-]+)\//)?.[1] ?? "other";
    shares.set(folder, (shares.get(folder) ?? 0) + renderedLength);
  }
  const whole = [...shares.values()].reduce((sum, length) => sum + length);
  const largest = [...shares].sort(([, a], [, b]) => b - a).slice(0, 7);
  row(
    "The script by folder",
    largest.map(([folder, length]) => `${folder} ${Math.round((100 * length) / whole)}%`).join(", "),
    "",
  );
}

async function frames() {
  const gm = await join({});
  const { weaver, odd, worst } = await gm.evaluate(inPage.oddsFigures);
  row("Odds for one attack: Weaver Dice, Odd", `${ms(weaver)}, ${ms(odd)}`, "16 ms, one frame");
  row("Odds for the worst case, a Critical Burn", ms(worst), "16 ms, one frame");
  const { sheetMs, openMs, renders } = await gm.evaluate(inPage.sheetFigures);
  row("A cape's sheet, prepared, drawn and laid out for its 20th wound", ms(sheetMs), "16 ms, one frame");
  row("That sheet, opened", ms(openMs), "");
  row("Renders of a sheet for a command of three writes", renders, "3, one for each write");
  await gm.close();
}

async function measureWorld(world, latency) {
  const gm = await join({ world, latency });
  const startUp = await gm.evaluate("performance.now()");
  const session = await gm.context().newCDPSession(gm);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  await gm.waitForTimeout(1000);
  const play = await gm.evaluate(inPage.playFigures);
  await gm.close();
  return { startUp, memory: usedSize / 1e6, ...play };
}

async function scale(latency) {
  const [usual, large] = [await measureWorld("usual", latency), await measureWorld("large", latency)];
  const shown = {
    hit: "a hit",
    turn: "a turn",
    undo: "an undo",
    ...(!latency && { startUp: "start-up", memory: "memory" }),
  };
  for (const [name, label] of Object.entries(shown)) {
    const show = name === "memory" ? (size) => `${size.toFixed(0)} MB` : ms;
    row(
      `Ten times the size, ${latency} ms latency: ${label}`,
      `${show(large[name])}, ${times(large[name], usual[name])}`,
      show(usual[name]),
    );
  }
}

const PARTS = {
  size,
  weights,
  network: () => network(13).then(() => network(14)),
  frames,
  scale: () => scale(LATENCY).then(() => scale(0)),
};
try {
  console.log(`${cpus().length} × ${cpus()[0].model}\n`);
  row("What", "Measured", "Baseline");
  row("---", "---", "---");
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS))
    await PARTS[name]();
} finally {
  await table.close();
}
