import { addPartyButtons } from "./party/buttons.ts";
import { registerTour } from "./tour.ts";

/** The windows that belong to neither ruleset. Each ruleset registers its own sheets. */
export function registerSheets(): void {
  Hooks.once("setup", registerTour);
  Hooks.on("renderActorDirectory", addPartyButtons);
}
