// Odd characters as plain data, and short ways to read what has become of them.
import { belonging, subject } from "../scenario.js";

const score = (given) => (typeof given === "number" ? { value: given, max: given } : given);

/** An unhurt adventurer. A score is a number, or `{ value, max }` when the two differ. */
export function adventurer({ name = "Adventurer", now, items = [], conditions = [], ...given } = {}) {
  const { prw = 10, gui = 10, acu = 10, hp = 4, ...facts } = given;
  return subject({
    name,
    now,
    items,
    conditions,
    facts: { armor: 0, takesScars: true, ...facts },
    system: { abilities: { prw: score(prw), gui: score(gui), acu: score(acu) }, hp: score(hp) },
  });
}

export const foe = (given) => adventurer({ name: "Foe", takesScars: false, ...given });

export const gear = (name, system) =>
  belonging("gear", name, {
    die: null,
    blast: false,
    automatic: false,
    piercing: false,
    armor: 0,
    equipped: true,
    bulky: false,
    petty: false,
    ...system,
  });

export const oldScar = (number, system) =>
  belonging("scar", "Old scar", {
    number,
    part: null,
    side: null,
    attacker: null,
    resolved: false,
    ...system,
  });

export { condition } from "../scenario.js";

export const scarsOn = ({ items }) => items.filter(({ type }) => type === "scar").map(({ system }) => system);

/** The current values: `{ hp, prw, gui, acu }`. */
export const scoresOf = ({ system: { hp, abilities } }) =>
  Object.fromEntries(Object.entries({ hp, ...abilities }).map(([name, { value }]) => [name, value]));
