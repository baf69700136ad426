import process from "node:process";
import { chosenPort, stopWithNpm } from "../../bin/listen.js";
import { startTable } from "./server/index.js";

stopWithNpm();

try {
  const { url } = await startTable({ port: chosenPort() });
  console.log(`Practice table:    ${url}/`);
  console.log(`Foundry manifest:  ${url}/system.json`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
