import { shares } from "./report.js";

/** A built-in, such as a DOM call, counts for the script that called it. */
function ownerOf(node, parents) {
  if (!node) return "the browser";
  const { url } = node.callFrame;
  if (url.includes("/systems/")) return "the system";
  return url.endsWith("/table.js") ? "the table" : ownerOf(parents.get(node.id), parents);
}

/** Whose code the tab's main thread spends its busy time in, during some work. */
export async function profile(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.start");
  await work();
  const { nodes, samples, timeDeltas } = (await session.send("Profiler.stop")).profile;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const parents = new Map(nodes.flatMap((node) => (node.children ?? []).map((id) => [id, node])));
  const spent = new Map();
  for (const [index, id] of samples.entries()) {
    if (byId.get(id).callFrame.functionName === "(idle)") continue;
    const owner = ownerOf(byId.get(id), parents);
    spent.set(owner, (spent.get(owner) ?? 0) + timeDeltas[index]);
  }
  return shares(spent, 3);
}
