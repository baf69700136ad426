import { passTime } from "./clock.ts";
import { resume } from "./resume.ts";
import { followUp, type Sent } from "./send.ts";

/** The calls of `game.system.api` that belong to neither ruleset. */
export const SHARED_API = {
  passTime,
  undo: (message: ChatMessage.Implementation): Sent => followUp(message, "undo"),
  amend: (message: ChatMessage.Implementation, changes: object): Sent =>
    followUp(message, "amend", { changes }),
  resume,
};
