import { ARMOR_CAP } from "../../data/odd/adventurer.ts";
import { words } from "../../data/words.ts";
import { ABILITIES, abilityName, type Adventurer, type Gear, type Scar } from "../../rules/odd/adventurer.ts";
import { partName, scarRow } from "../../rules/odd/scars.ts";
import { STATUSES } from "../../rules/odd/statuses.ts";
import { say } from "../../rules/phrase.ts";
import { itemsOf } from "../../rules/subject.ts";
import { statusView } from "../status-view.ts";

export const TAGS = ["blast", "automatic", "piercing", "bulky", "petty"] as const;

function gearView(gear: Gear): object {
  const { die, armor, equipped } = gear.system;
  const tags = TAGS.filter((tag) => gear.system[tag]).map((tag) => say(`ODD.Tag.${tag}`));
  if (armor) tags.unshift(say(equipped ? "ODD.Sheet.armorWorn" : "ODD.Sheet.armorStowed", { armor }));
  return { ...gear, die: die && words(say("WNS.Card.die", { faces: die })), tags: words(tags) };
}

function scarView(scar: Scar): object {
  const { number, part } = scar.system;
  return { ...scar, number, part: part && words(partName(scar.system)), text: words(scarRow(number).text) };
}

export function adventurerView(adventurer: Adventurer, stored: Adventurer["system"]): object {
  const { system, facts, items, conditions } = adventurer;
  const gear = itemsOf(adventurer, "gear");
  return {
    abilities: ABILITIES.map((id) => ({
      id,
      ...stored.abilities[id],
      short: words(abilityName(id)),
      name: words(say(`ODD.Ability.${id}.name`)),
      withEffects:
        system.abilities[id].value !== stored.abilities[id].value && String(system.abilities[id].value),
    })),
    wounded: system.hp.value === 0,
    armor: { value: facts.armor, high: facts.armor > ARMOR_CAP },
    weapons: gear.filter(({ system }) => system.die).map(gearView),
    gear: gear.filter(({ system }) => !system.die).map(gearView),
    scars: itemsOf(adventurer, "scar").map(scarView),
    statuses: conditions.map(({ status, carrier }) =>
      statusView(STATUSES[status], null, [items.find(({ id }) => id === carrier)?.name]),
    ),
  };
}
