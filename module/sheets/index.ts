import { addPartyButtons } from "./party/buttons.ts";
import { followOwnership } from "./ownership.ts";
import { registerTour } from "./tour.ts";

/** What belongs to neither ruleset. Each ruleset registers its own sheets. */
export function registerSheets(): void {
  Hooks.once("setup", registerTour);
  Hooks.on("renderActorDirectory", addPartyButtons);
  Hooks.on("updateActor", followOwnership);
}
