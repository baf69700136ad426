import { once } from "node:events";

const LOOPBACK = "127.0.0.1";

/** Listens on loopback, and resolves to the server's URL, which has no trailing slash. */
export async function listen(server, port) {
  if (!/^\d+$/.test(port) || port > 65535)
    throw new Error(`The port must be a number up to 65535, not "${port}".`);
  try {
    await once(server.listen(Number(port), LOOPBACK), "listening");
  } catch (cause) {
    if (cause.code !== "EADDRINUSE") throw cause;
    throw new Error(`Port ${port} is taken. Stop what uses it, or set PORT to another.`, { cause });
  }
  return `http://${LOOPBACK}:${server.address().port}`;
}

export const chosenPort = () => process.env.PORT || "30013";

/** npm and npx pass a signal only to their shell, and some shells die without passing it on. */
export function stopWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const { ppid } = process;
  setInterval(() => process.ppid !== ppid && process.exit(), 200).unref();
}
