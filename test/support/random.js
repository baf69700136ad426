import { createHash } from "node:crypto";

/** Numbers in [0, 1) that are the same for the same seed. */
export function seeded(seed) {
  let count = 0;
  return () => createHash("md5").update(`${seed}/${count++}`).digest().readUInt32BE() / 2 ** 32;
}
