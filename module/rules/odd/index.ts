import { say } from "../phrase.ts";
import type { Ruleset } from "../rule.ts";
import { attack } from "./commands/attack.ts";
import { damage } from "./commands/damage.ts";
import { save } from "./commands/save.ts";
import { scar } from "./commands/scar.ts";
import { STATUSES } from "./statuses.ts";

export const ODD: Ruleset = {
  id: "odd",
  name: say("ODD.name"),
  rules: [save, attack, damage, scar],
  statuses: STATUSES,
};
