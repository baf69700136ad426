// Who may read a message. V13 calls this a roll mode and V14 a message mode, with other names for each.
import { deprecated, lacks } from "../common/strict.js";

const VERSIONS = {
  13: {
    key: "rollMode",
    modes: { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" },
  },
  14: {
    key: "messageMode",
    modes: { public: "public", gm: "gm", blind: "blind", self: "self", ic: "public" },
  },
};

const LABELS = { public: "Public", gm: "Private to GM", blind: "Blind to GM", self: "Only to self" };

/** The name of the core setting, and of the option that overrides it. */
export const modeKey = () => VERSIONS[game.release.generation].key;

export function modeRegistry() {
  const { modes } = VERSIONS[game.release.generation];
  const entry = (mode) => [mode, { label: mode === "ic" ? "In character" : LABELS[modes[mode]] }];
  return Object.fromEntries(Object.keys(modes).map(entry));
}

/** The mode that an options object names, if any. */
export function modeFrom(options) {
  if (modeKey() === "messageMode" && options.rollMode) throw deprecated("The rollMode option", "messageMode");
  if (modeKey() === "rollMode" && options.messageMode) throw lacks("messageMode option");
  return options[modeKey()];
}

export function applyVisibility(data, mode) {
  const name = !mode || mode === "roll" ? game.settings.get("core", modeKey()) : mode;
  const audience = VERSIONS[game.release.generation].modes[name];
  if (!audience) throw lacks(`${modeKey()} "${name}"`);
  if (audience === "public") data.whisper = [];
  else if (audience === "self") data.whisper = [game.userId];
  else if (!data.whisper?.length) data.whisper = game.users.filter((user) => user.isGM).map(({ id }) => id);
  data.blind = audience === "blind";
  return data;
}
