import { CommandRefused } from "../actions/send.ts";
import { characterOf } from "../data/character.ts";
import { warn } from "../data/words.ts";
import type { Ruleset } from "../rules/rule.ts";

/** Runs what a button or a drop asked for, and shows a refusal to the person who asked. */
export async function press(work: () => Promise<unknown> | undefined): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof CommandRefused)) throw error;
    warn(error.message);
  }
}

function actorsOf(tokens: Iterable<Token.Implementation>): Actor.Implementation[] {
  return [...tokens].flatMap(({ actor }) => actor ?? []);
}

export function targetedActors(): Actor.Implementation[] {
  return actorsOf(game.user.targets);
}

export function selectedActors(): Actor.Implementation[] {
  return actorsOf(canvas.tokens?.controlled ?? []);
}

/** The ruleset in play: that of the selected token, else of the scene's tokens, else of the world's actors. */
export function rulesetInPlay(): Ruleset | undefined {
  const onScene = game.scenes.viewed?.tokens.map(({ actor }) => actor) ?? [];
  return [...selectedActors(), ...onScene, ...game.actors].map(characterOf).find(Boolean)?.ruleset;
}

/** The second half of a double click. It would give the command twice, or answer a prompt that has just come up. */
export function isRepeat(event: MouseEvent): boolean {
  return event.detail > 1;
}
