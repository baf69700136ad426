// What tabs say to each other: presence, system sockets and queries.
import { strict } from "../common/strict.js";
import { connection } from "./connection.js";
import { guarded, Hooks } from "./hooks.js";

/** `game.socket`. A listener's last argument is the sender's user id, which the server supplies. */
export function createSocket() {
  let listeners = [];
  connection.on("emit", ({ channel, args, from }) => {
    for (const entry of listeners.filter((candidate) => candidate.channel === channel)) {
      guarded(`a listener on ${channel}`, () => entry.listener(...args, from));
    }
  });
  const socket = {
    connected: true,
    on: (channel, listener) => void listeners.push({ channel, listener }),
    off(channel, listener) {
      listeners = listeners.filter(
        (entry) => entry.channel !== channel || (listener && entry.listener !== listener),
      );
    },
    emit: (channel, ...args) => void connection.request("emit", { channel, args }),
  };
  connection.on("close", () => {
    socket.connected = false;
    if (game.ready)
      ui.notifications.warn("The server has stopped. Reload once it runs again.", {
        permanent: true,
        console: false,
      });
  });
  return strict(socket, "game.socket");
}

export function listenToPeers() {
  connection.on("presence", ({ userId, active }) => {
    const user = Object.assign(game.users.get(userId), { active });
    Hooks.callAll("userConnected", user, active);
  });

  // The handler is not told who asks.
  connection.on("query", async ({ id, name, data, timeout }) => {
    const outcome = await (async () => CONFIG.queries[name](data, { timeout }))().then(
      (result) => ({ result }),
      (error) => ({ error: String(error?.message ?? error) }),
    );
    connection.request("answer", { id, ...outcome });
  });
}
