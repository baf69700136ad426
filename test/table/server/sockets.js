import { WebSocketServer } from "ws";
import defaultWorld from "../worlds/default.js";
import { readQuery } from "./query.js";
import { EMPTY_WORLD } from "./seed.js";
import { World } from "./world.js";

/** Connects each tab's WebSocket to its world. Worlds are made on first use, one per name and version. */
export function serveWorlds(server, system, saves) {
  const worlds = new Map();

  function open(name, generation) {
    const key = `${generation} ${name}`;
    const seed = name === "default" ? defaultWorld : EMPTY_WORLD;
    if (!worlds.has(key)) worlds.set(key, new World({ name, generation, system, seed, save: saves[name] }));
    return worlds.get(key);
  }

  function connect(socket, url) {
    const { userId, generation, latency, world: name } = readQuery(url.searchParams);
    const world = open(name, generation);
    // Half the round trip each way. Equal timers fire in order, so messages overlap but never overtake.
    const travel = (arrive) => (latency ? setTimeout(arrive, latency / 2).unref() : arrive());
    const send = (message) => {
      const json = JSON.stringify(message);
      travel(() => socket.send(json));
    };
    const tab = { userId, send };
    socket.on("message", (json) => travel(() => world.receive(tab, json)));
    socket.on("close", () => travel(() => world.leave(tab)));
    world.join(tab);
  }

  // Browsers let any site open a WebSocket to loopback, so the page must be the table's own.
  const verifyClient = ({ origin, req }) => !origin || origin === `http://${req.headers.host}`;
  const sockets = new WebSocketServer({ server, path: "/socket", verifyClient });
  sockets.on("connection", (socket, request) => {
    socket.on("error", () => socket.terminate());
    try {
      connect(socket, new URL(request.url, "http://localhost"));
    } catch (error) {
      socket.send(JSON.stringify({ event: "refused", data: error.message }));
      socket.close();
    }
  });
  return sockets;
}
