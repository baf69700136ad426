import { say } from "../phrase.ts";
import type { Procedure } from "../procedure.ts";
import type { Cape } from "./cape.ts";
import type { Attacker } from "./hit.ts";
import { statValue } from "./stats.ts";

/** The shove of a stagger: five feet, five more or less where one side has two more Brawn. */
export function* push(victim: Cape, attacker?: Attacker): Procedure {
  const gap = attacker ? attacker.brawn - statValue(victim, "brawn") : 0;
  const feet = gap >= 2 ? 10 : gap <= -2 ? 0 : 5;
  yield { text: feet ? say("WEAVER.Hit.pushed", { feet }) : say("WEAVER.Hit.standsFirm") };
}
