import type { Play } from "../play/play.ts";
import { gmOnly } from "../rights.ts";
import { addTargets } from "./add-targets.ts";
import { amend } from "./amend.ts";
import { answer, takeOffer } from "./answer.ts";
import { undo } from "./undo.ts";

// What can be asked of a card that exists. Each checks its own input and its sender, and marks the parts
// that must run.

/** Lands what a player rolled while no GM was there. */
function release(play: Play): void {
  gmOnly(play.sender);
  for (const part of play.card.parts) if (part.stage === "held") play.restart(part);
}

export const FOLLOW_UPS = { answer, takeOffer, addTargets, amend, undo, release };

export type FollowUp = keyof typeof FOLLOW_UPS;
