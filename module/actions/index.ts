import { followClock } from "./clock.ts";
import { startRelay } from "./request/relay.ts";
import { forgetWrites, noteWrites } from "./write/arrivals.ts";

export function registerActions(): void {
  Hooks.once("ready", startRelay);
  Hooks.on("createChatMessage", noteWrites);
  Hooks.on("updateChatMessage", noteWrites);
  Hooks.on("deleteChatMessage", forgetWrites);
  Hooks.on("updateWorldTime", followClock);
}
