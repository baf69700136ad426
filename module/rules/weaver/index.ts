import { say } from "../phrase.ts";
import type { Ruleset } from "../rule.ts";
import { attack } from "./commands/attack.ts";
import { check } from "./commands/check.ts";
import { wound } from "./commands/wound.ts";
import { STATUSES } from "./statuses.ts";

export const WEAVER: Ruleset = {
  id: "weaver",
  name: say("WEAVER.name"),
  rules: [check, attack, wound],
  statuses: STATUSES,
};
