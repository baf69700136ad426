import { readFileSync } from "node:fs";

const SAVE = new URL("../saves/format-1.json", import.meta.url);
const id = (prefix, index) => prefix + String(index).padStart(16 - prefix.length, "0");
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The usual size is 50 tokens, 500 cards and 20 items on the hero. Its documents are copies from a saved fight. */
export function worldOfScale(scale) {
  const { Actor, ChatMessage, Scene, User } = JSON.parse(readFileSync(SAVE, "utf8")).collections;
  const ballast = Actor.find(({ name }) => name === "Ballast");
  const items = many(20 * scale, (index) => ({ ...ballast.items[0], _id: id("item", index) }));
  const system = {
    ...ballast.system,
    armor: { value: 0, max: 0 },
    turn: {},
    stats: { guts: { base: 99 }, athletics: { base: 0 } },
  };
  const hero = { ...ballast, _id: id("hero", 0), name: "Hero", system, items, ownership: {} };
  const thug = Actor.find(({ name }) => name === "Thug");
  const brute = { ...thug, system: { ...thug.system, stats: { brawn: { base: 999 } } } };
  const token = Scene[0].tokens.find(({ name }) => name === "Thug 6");
  const tokens = many(50 * scale, (index) => ({
    ...token,
    _id: id("token", index),
    delta: {},
    x: 100 * (index % 25),
    y: 100 * Math.floor(index / 25),
  }));
  const card = ChatMessage.find(({ type }) => type === "card");
  return {
    collections: {
      User,
      Actor: [hero, brute],
      Scene: [{ ...Scene[0], tokens }],
      ChatMessage: many(500 * scale, (index) => ({ ...card, _id: id("card", index) })),
    },
  };
}
