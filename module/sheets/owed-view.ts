import { mayAnswer } from "../actions/rights.ts";
import { owedBy } from "../data/owed.ts";
import { words } from "../data/words.ts";

/** The rolls that landed hits wait for, as they stand on their cards. */
export function owedView(actor: Actor.Implementation): object[] {
  return owedBy(actor).flatMap(({ card, part }) => {
    const { prompt } = part;
    if (!prompt || !mayAnswer(game.user, part)) return [];
    const options = prompt.options.map(({ value, label }) => ({ value, label: words(label) }));
    return { card, key: prompt.key, text: words(prompt.text), options };
  });
}
