import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const { id, version } = json("system.json");
const built = () => unzipSync(readFileSync(`dist/${id}.zip`));

const root = mkdtempSync(join(tmpdir(), "release-"));
afterAll(() => rmSync(root, { recursive: true }));
const scratch = () => mkdtempSync(join(root, "with space "));

const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });

test("the package and the system have one version", () => {
  expect(json("package.json").version).toBe(version);
});

test("the zip holds the licence that its manifest names, and the credit for its art", () => {
  const files = built();
  expect(strFromU8(files[json("system.json").license])).toMatch(/^MIT License/);
  expect(strFromU8(files["CREDITS.md"])).toMatch(/game-icons\.net.*licenses\/by\/3\.0/);
});

describe("a release", () => {
  function release(...args) {
    const out = scratch();
    return { out, ...node("scripts/release.js", ...args, "--out", out) };
  }

  test("is the built zip and its manifest, with the same addresses in both", () => {
    const { out } = release("https://example.org/systems/");
    const files = unzipSync(readFileSync(join(out, `${id}.zip`)));
    expect(json(join(out, "system.json"))).toEqual({
      ...json("system.json"),
      manifest: "https://example.org/systems/system.json",
      download: `https://example.org/systems/${id}.zip`,
    });
    expect(JSON.parse(strFromU8(files["system.json"]))).toEqual(json(join(out, "system.json")));
    expect(Object.keys(files)).toEqual(Object.keys(built()));
  });

  test("can look for updates at another address than its own", () => {
    const latest = ["--latest", "https://example.org/latest"];
    const { out } = release("https://example.org/one", ...latest, "--tag", `v${version}`);
    expect(json(join(out, "system.json"))).toMatchObject({
      manifest: "https://example.org/latest/system.json",
      download: `https://example.org/one/${id}.zip`,
    });
  });

  test.each([
    [[], /Usage/],
    [["example.org"], /not an http or https URL/],
    [["https://example.org/?v=1"], /no query/],
    [["https://example.org/system.json"], /Give its folder/],
    [["https://example.org", "--tag", "v999.0.0"], /The tag is v999.0.0, but/],
  ])("refuses %j and writes nothing", (args, cause) => {
    const { out, status, stderr } = release(...args);
    expect(stderr).toMatch(cause);
    expect([status, readdirSync(out)]).toEqual([1, []]);
  });
});

// On Windows npm is a shell script, and a plain link needs an administrator.
describe.skipIf(process.platform === "win32")("the command, packed and installed in an empty folder", () => {
  const home = scratch();
  const command = join(home, "node_modules", ".bin", id);

  beforeAll(() => {
    // Without its prepare script, which would rebuild the system under the other tests.
    const npm = (cwd, ...args) => execFileSync("npm", [...args, "--silent"], { cwd, encoding: "utf8" });
    const source = scratch();
    const { scripts, ...rest } = json("package.json");
    expect(scripts).toHaveProperty("prepare");
    writeFileSync(join(source, "package.json"), JSON.stringify(rest));
    execFileSync("cp", ["-R", "bin", "dist", ".gitignore", source]);
    const tarball = join(source, npm(source, "pack").trim());
    npm(home, "install", "--offline", "--no-audit", "--prefix", home, tarball);
  });

  function dataFolder() {
    const data = scratch();
    mkdirSync(join(data, "Data", "systems"), { recursive: true });
    return { data, place: join(data, "Data", "systems", id) };
  }

  test("brings no other package", () => {
    expect(readdirSync(join(home, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([id]);
  });

  test("serves a manifest whose download is the built zip, and nothing else", async () => {
    const server = spawn(command, { env: { ...process.env, PORT: "0" } });
    onTestFinished(() => server.kill());
    const [url] = String(await once(server.stdout, "data")).match(/http:\S+/);
    const manifest = await (await fetch(url)).json();
    expect(manifest).toMatchObject({ id, version, manifest: url });
    const zip = Buffer.from(await (await fetch(manifest.download)).arrayBuffer());
    expect(zip.equals(readFileSync(`dist/${id}.zip`))).toBe(true);
    expect((await fetch(new URL("/package.json", url))).status).toBe(404);
    expect(node(command, "serve", "--port", new URL(url).port).stderr).toMatch(/is taken/);
  });

  test.each(["", "Data", "Data/systems"])("copies every file of the zip, given the folder '/%s'", (part) => {
    const { data, place } = dataFolder();
    expect(node(command, "install", join(data, part)).status).toBe(0);
    expect(Object.keys(built()).filter((name) => !existsSync(join(place, name)))).toEqual([]);
    expect(readdirSync(join(place, ".."))).toEqual([id]);
  });

  test("replaces an earlier copy whole, and a link without touching what it points to", () => {
    const { data, place } = dataFolder();
    const linked = scratch();
    writeFileSync(join(linked, "mine.txt"), "");
    symlinkSync(linked, place);
    node(command, "install", data);
    writeFileSync(join(place, "stale.js"), "");
    expect(node(command, "install", data).status).toBe(0);
    expect(existsSync(join(place, "stale.js"))).toBe(false);
    expect(readdirSync(linked)).toEqual(["mine.txt"]);
  });

  test.each([
    ["someone's own files", ["notes.txt"]],
    ["a checkout", ["package.json", "system.json"]],
  ])("leaves %s alone", (_, names) => {
    const { data, place } = dataFolder();
    mkdirSync(place);
    for (const name of names) writeFileSync(join(place, name), JSON.stringify({ id }));
    expect(node(command, "install", data).stderr).toMatch(/left alone/);
    expect(readdirSync(place)).toEqual(names);
  });

  test.each([
    [["install", home], /has no Data\/systems/],
    [["install"], /Usage/],
    [["frobnicate"], /Usage/],
    [["--loud"], /Usage/],
    [["serve", "--port", "70000"], /up to 65535/],
  ])("refuses bad arguments, case %#", (args, cause) => {
    expect(node(command, ...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
  });
});
