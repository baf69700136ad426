import { DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES } from "../common/constants.js";
import { byId } from "../common/sources.js";
import { USER_IDS } from "../common/users.js";
import { mergeObject } from "../common/utils.js";

const COLORS = { gm: "#d9822b", player1: "#3b82c4", player2: "#4a9b5b" };

export const EMPTY_WORLD = { scenes: [{ name: "Scene", active: true }] };

/** Fills a new world. No client is there to run `_preCreate`, so the data is stored as it is given. */
export function seedWorld(
  database,
  manifest,
  { actors = [], scenes = [], combats = [], macros = [], users = {} },
) {
  for (const [name, _id] of Object.entries(USER_IDS)) {
    const role = name === "gm" ? USER_ROLES.GAMEMASTER : USER_ROLES.PLAYER;
    database.seed("User", { _id, name, role, color: COLORS[name], ...users[name] });
  }
  for (const actor of actors) {
    const bar1 = { attribute: manifest.primaryTokenAttribute };
    const prototypeToken = { name: actor.name, texture: { src: actor.img }, bar1, ...actor.prototypeToken };
    database.seed("Actor", { ...actor, prototypeToken });
  }
  const place = (token) => {
    const prototype = byId(database.collections.Actor, token.actorId)?.prototypeToken;
    return mergeObject(prototype ?? {}, token, { inplace: false });
  };
  for (const scene of scenes) {
    database.seed("Scene", {
      ...scene,
      grid: { ...manifest.grid, ...scene.grid },
      tokens: scene.tokens?.map(place),
    });
  }
  for (const combat of combats) database.seed("Combat", combat);
  const ownership = { default: DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  for (const macro of macros) database.seed("Macro", { author: USER_IDS.gm, ownership, ...macro });
}
