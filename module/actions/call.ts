import { characterOf } from "../data/character.ts";
import { callOf } from "../rules/call.ts";
import type { Command } from "../rules/command.ts";
import { refuse } from "../rules/phrase.ts";
import { explained, give, type Sent, uuidsOf } from "./send.ts";

export function callCommand(actors: Actor.Implementation[], args: object): Command {
  const targets = uuidsOf(actors);
  const character = characterOf(actors[0]);
  const call = (character && callOf(character.ruleset)) ?? refuse("WNS.Refusal.noTargets");
  return { rule: call.id, actor: null, targets, args };
}

export function callForRoll(actors: Actor.Implementation[], args: object): Sent {
  return explained(() => give(callCommand(actors, args)));
}
