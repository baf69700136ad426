import { BUILDS } from "../common/constants.js";
import { USER_IDS } from "../common/users.js";

const MAX_LATENCY = 10_000;

/** Reads a tab's settings from its URL, and throws at a bad one. */
export function readQuery(params) {
  const { user = "gm", foundry = "13", latency = "0", world = "default" } = Object.fromEntries(params);
  const expect = (holds, name, value, allowed) => {
    if (!holds) throw new Error(`"${value}" is not a valid ${name}. Use ${allowed}.`);
  };
  expect(Object.hasOwn(USER_IDS, user), "user", user, Object.keys(USER_IDS).join(", "));
  expect(Object.hasOwn(BUILDS, foundry), "foundry", foundry, Object.keys(BUILDS).join(" or "));
  expect(
    /^\d+$/.test(latency) && latency <= MAX_LATENCY,
    "latency",
    latency,
    `0 to ${MAX_LATENCY} milliseconds`,
  );
  expect(world !== "", "world", world, "any name, or leave it out");
  return { userId: USER_IDS[user], generation: Number(foundry), latency: Number(latency), world };
}
