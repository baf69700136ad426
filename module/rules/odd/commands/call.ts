import type { Call } from "../../call.ts";
import { art } from "../../identity.ts";
import { say } from "../../phrase.ts";
import { ABILITIES, type Ability, abilityArgument, abilityName, type Adventurer } from "../adventurer.ts";
import { saves } from "../save.ts";

export const call: Call<Adventurer, { ability: Ability }> = {
  id: "odd.call",
  reach: "gmOnly",
  arguments: { ability: abilityArgument },
  asks: [
    {
      name: "ability",
      label: say("ODD.Save.name"),
      value: "prw",
      options: ABILITIES.map((value) => ({ value, label: abilityName(value) })),
    },
  ],
  title: ({ ability }) => ({
    text: say("ODD.Save.title", { ability: abilityName(ability) }),
    subtitle: say("WNS.Call.called"),
    img: art("public-speaker"),
  }),

  *part(adventurer, { ability }) {
    const owed = say("WNS.Call.owed", { roll: say("ODD.Save.title", { ability: abilityName(ability) }) });
    yield* saves(adventurer, {
      key: "save",
      ability,
      name: say("ODD.Save.name"),
      owed,
      look: { privacy: "open" },
    });
  },
};
