import { callCommand } from "../actions/call.ts";
import { characterOf } from "../data/character.ts";
import { callOf } from "../rules/call.ts";
import { say } from "../rules/phrase.ts";
import { buttonFor, element } from "./dom.ts";
import { PartyDialog } from "./party-dialog.ts";
import { partyOf, rulesetInPlay } from "./pass-time.ts";
import { selectedActors } from "./press.ts";

/** It asks the selected tokens, or with none selected, the players' characters. */
async function openCall(): Promise<void> {
  const ruleset = rulesetInPlay();
  if (!ruleset) return;
  const selected = selectedActors().filter((actor) => characterOf(actor)?.ruleset === ruleset);
  const { candidates, party } = partyOf(ruleset);
  await new PartyDialog({
    title: say("WNS.Call.title"),
    ruleset: ruleset.id,
    fields: callOf(ruleset)?.asks ?? [],
    candidates: [...new Set([...candidates, ...selected])],
    party: selected.length ? selected : party,
    command: callCommand,
  }).render({ force: true });
}

export function addCallButton(_directory: unknown, directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".wns-call")) return;
  const button = buttonFor({ label: say("WNS.Call.title"), icon: "bullhorn" }, openCall);
  directory
    .querySelector(".header-actions")
    ?.after(element("div", "wns-call action-buttons flexrow", button));
}
