import { characterOf } from "../../data/character.ts";
import { refuse } from "../../rules/phrase.ts";
import type { Ruleset } from "../../rules/rule.ts";
import { selectedActors } from "../press.ts";

/** The selected tokens, or else the user's own character. Those of other rules are passed over, if any are left. */
export function takers(ruleset: Ruleset): Actor.Implementation[] {
  const selected = [...new Set(selectedActors())];
  const all = selected.length ? selected : [game.user.character ?? refuse("WNS.Link.selectTokens")];
  const ours = all.filter((actor) => characterOf(actor)?.ruleset === ruleset);
  return ours.length ? ours : all;
}
