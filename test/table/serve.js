import process from "node:process";
import { startTable } from "./server/index.js";

const port = process.env.PORT || "30013";

// npm passes a signal only to its shell, and some shells die without passing it on.
if (process.env.npm_lifecycle_event) {
  const { ppid } = process;
  setInterval(() => process.ppid !== ppid && process.exit(), 200).unref();
}

try {
  if (!/^\d+$/.test(port) || port > 65535)
    throw new Error(`PORT must be a number up to 65535, not "${port}".`);
  const { url } = await startTable({ port: Number(port) });
  console.log(`Practice table:    ${url}/`);
  console.log(`Foundry manifest:  ${url}/system.json`);
} catch (error) {
  const taken = error.code === "EADDRINUSE";
  console.error(taken ? `Port ${port} is taken. Stop what uses it, or set PORT to another.` : error.message);
  process.exitCode = 1;
}
