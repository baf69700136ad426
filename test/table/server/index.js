import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { installSystem } from "./install.js";
import { createRoutes } from "./routes.js";
import { serveWorlds } from "./sockets.js";

const BUILT_ZIP = fileURLToPath(new URL("../../../dist/wounds-and-scars.zip", import.meta.url));
const LOOPBACK = "127.0.0.1";

/** Installs the system in `zip` (a path or bytes) and serves the table. `url` has no trailing slash. */
export async function startTable({ port = 0, zip = BUILT_ZIP } = {}) {
  const system = await installSystem(zip);
  const server = createServer(await createRoutes(system));
  await once(server.listen(port, LOOPBACK), "listening");
  const sockets = serveWorlds(server, system);
  return {
    url: `http://${LOOPBACK}:${server.address().port}`,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
