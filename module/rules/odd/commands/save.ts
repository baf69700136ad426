import { art } from "../../identity.ts";
import { say } from "../../phrase.ts";
import type { Rule } from "../../rule.ts";
import { type Ability, abilityArgument, abilityName, type Adventurer } from "../adventurer.ts";
import { saves } from "../save.ts";

export const save: Rule<Adventurer, { ability: Ability }, void> = {
  id: "odd.save",
  arguments: { ability: abilityArgument },
  title: ({ ability }) => ({
    text: say("ODD.Save.title", { ability: abilityName(ability) }),
    img: art("dice-twenty-faces-twenty"),
  }),

  *lead(adventurer, { ability }) {
    const name = say("ODD.Save.name");
    yield* saves(adventurer, { key: "save", ability, name, look: { heading: true, privacy: "open" } });
  },
};
