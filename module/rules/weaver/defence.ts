import { say, signed } from "../phrase.ts";
import { choose, type Procedure } from "../procedure.ts";
import type { Cape } from "./cape.ts";
import { isHelpless } from "./conditions.ts";
import { rollStat } from "./contest.ts";
import { statModifier } from "./stats.ts";
import { type Defence, DEFENCES, type Stat, statName } from "./terms.ts";

const DEFENCE_STAT: Record<Defence, Stat> = { block: "guts", dodge: "athletics" };

export interface Defended {
  hit: boolean;
  margin: number;
  defence: Defence | null;
}

/** The defender picks before seeing the attack. With nobody to pick, the better one is used. */
export function* defend(cape: Cape, attack: number, only?: Defence): Procedure<Defended> {
  if (isHelpless(cape)) {
    yield { text: say("WEAVER.Defence.helpless"), tone: "bad" };
    return { hit: true, margin: 0, defence: null };
  }

  const modifier = (defence: Defence): number => statModifier(cape, DEFENCE_STAT[defence]);
  const options = (only ? [only] : DEFENCES).map((value) => ({
    value,
    label: say("WEAVER.Defence.button", {
      defence: say(`WEAVER.Defence.${value}.name`),
      stat: statName(DEFENCE_STAT[value]),
      modifier: signed(modifier(value)),
    }),
  }));
  // On a tie, block: a failed dodge can stagger.
  const better = only ?? (modifier("dodge") > modifier("block") ? "dodge" : "block");
  const defence = yield* choose(
    "defence",
    { text: say("WEAVER.Defence.owed"), options, blind: true },
    better,
  );

  const roll = yield* rollStat(cape, { key: "defenceRoll", stat: DEFENCE_STAT[defence] });
  const margin = attack - roll.total;
  const hit = margin >= 0;
  const bruised = !hit && defence === "block";
  yield {
    text: say(`WEAVER.Defence.${defence}.${hit ? "failed" : "passed"}`),
    why: margin === 0 ? say("WEAVER.Defence.tie") : bruised ? say("WEAVER.Defence.bruised") : undefined,
    tone: hit ? "bad" : "good",
    heading: !hit,
    roll,
  };
  return { hit, margin, defence };
}
