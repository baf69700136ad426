import { createRequire } from "node:module";

/** Foundry's core icons are licensed with it, so each is stood in for by one from game-icons.net. */
const STAND_INS = {
  acid: "acid",
  anchor: "anchor",
  aura: "aura",
  blind: "blindfold",
  blood: "drop",
  book: "book-cover",
  "card-hand": "poker-hand",
  "card-joker": "card-joker",
  chest: "chest",
  coins: "two-coins",
  combat: "crossed-swords",
  "d20-black": "dice-twenty-faces-twenty",
  "d20-grey": "dice-twenty-faces-one",
  daze: "knocked-out-stars",
  deaf: "hearing-disabled",
  degen: "health-decrease",
  "dice-target": "dice-target",
  down: "plain-arrow",
  downgrade: "armor-downgrade",
  explosion: "explosion-rays",
  eye: "semi-closed-eye",
  falling: "falling",
  fire: "flame",
  frozen: "frozen-block",
  hazard: "hazard-sign",
  "holy-shield": "cross-shield",
  invisible: "invisible",
  "item-bag": "swap-bag",
  light: "light-bulb",
  lightning: "lightning-helix",
  "mage-shield": "magic-shield",
  "mystery-man": "cowled",
  net: "fishing-net",
  padlock: "padlock",
  paralysis: "spider-web",
  poison: "poison-bottle",
  regen: "regeneration",
  shield: "shield",
  silenced: "silenced",
  skull: "death-skull",
  sleep: "night-sleep",
  sound: "speaker",
  stoned: "stone-bust",
  sun: "sun",
  sword: "broadsword",
  target: "on-target",
  terror: "terror",
  trap: "wolf-trap",
  unconscious: "coma",
  up: "up-card",
  upgrade: "upgrade",
  wing: "feathered-wing",
};

const require = createRequire(import.meta.url);

/** The SVG for a core icon, or undefined if Foundry is not known to have one of that name. */
export function coreIcon(name) {
  if (!Object.hasOwn(STAND_INS, name)) return undefined;
  const { body } = require("@iconify-json/game-icons/icons.json").icons[STAND_INS[name]];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512" color="#fff">${body}</svg>`;
}
