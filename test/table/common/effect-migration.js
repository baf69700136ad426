import { ACTIVE_EFFECT_MODES } from "./constants.js";

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** V14's name for one of V13's numeric modes. */
export const changeTypeOf = (mode = ACTIVE_EFFECT_MODES.ADD) =>
  Object.keys(ACTIVE_EFFECT_MODES)[mode]?.toLowerCase() ?? "custom";

/** Rewrites a V13-shaped effect, or a fragment of one, in V14's shape. */
export function migrateEffect(source) {
  if (Array.isArray(source.changes)) {
    const changes = source.changes.map(({ mode, value, ...change }) => ({
      type: changeTypeOf(mode),
      phase: "initial",
      ...change,
      value: parsed(value),
    }));
    source.system = { ...source.system, changes };
    delete source.changes;
  }
  const units = ["seconds", "rounds", "turns"].find((unit) => typeof source.duration?.[unit] === "number");
  if (units) source.duration = { value: source.duration[units], units };
  return source;
}
