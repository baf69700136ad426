import { say } from "../phrase.ts";
import type { Procedure } from "../procedure.ts";
import { conditionsOf, has } from "../subject.ts";
import { type Ability, abilityName, type Adventurer } from "./adventurer.ts";
import { inflict } from "./conditions.ts";
import { saves } from "./save.ts";
import { SCARS, takeScar } from "./scars.ts";
import type { StatusId } from "./statuses.ts";

const AT_ZERO: Record<Ability, StatusId> = { prw: "dead", gui: "paralyzed", acu: "catatonic" };

function* saveAgainstCriticalDamage(victim: Adventurer): Procedure {
  const name = say("ODD.Damage.criticalSave");
  const owed = say("ODD.Damage.owesSave");
  if (yield* saves(victim, { key: "criticalSave", ability: "prw", name, owed })) return;
  // A second failure does not restart the hour.
  const since = conditionsOf(victim, "criticalDamage")[0]?.detail.since ?? victim.now.time;
  yield* inflict(victim, "criticalDamage", { why: say("ODD.Status.criticalDamage.text"), detail: { since } });
}

/** Damage that HP does not stop. */
export function* loseAbility(victim: Adventurer, ability: Ability, amount: number): Procedure {
  if (amount === 0) {
    yield { text: say("ODD.Damage.none") };
    return;
  }
  const score = victim.system.abilities[ability];
  const [from, to] = [score.value, Math.max(0, score.value - amount)];
  score.value = to;
  const name = abilityName(ability);
  yield {
    text: say("ODD.Damage.ability", { ability: name }),
    numbers: say("ODD.Damage.lost", { amount, from, to }),
    tone: "bad",
  };

  if (has(victim, "dead")) return;
  if (to === 0)
    yield* inflict(victim, AT_ZERO[ability], { why: say("ODD.Damage.atZero", { ability: name }) });
  else if (ability === "prw") yield* saveAgainstCriticalDamage(victim);
}

function* passArmor(victim: Adventurer, amount: number, piercing?: boolean): Procedure<number> {
  const { armor } = victim.facts;
  if (!armor || !amount) return amount;
  if (piercing) {
    yield { text: say("ODD.Damage.pierced") };
    return amount;
  }
  const left = Math.max(0, amount - armor);
  yield {
    text: say(left ? "ODD.Damage.armor" : "ODD.Damage.stopped"),
    numbers: say("ODD.Damage.lessArmor", { amount, armor, left }),
    tone: left ? undefined : "good",
  };
  return left;
}

/** Armor, then HP, then PRW. */
export function* takeDamage(
  victim: Adventurer,
  amount: number,
  { piercing, attacker }: { piercing?: boolean; attacker?: string },
): Procedure {
  const damage = yield* passArmor(victim, amount, piercing);
  if (!amount) yield { text: say("ODD.Damage.none") };
  if (!damage) return;

  const { hp } = victim.system;
  const from = hp.value;
  const lost = Math.min(from, damage);
  hp.value -= lost;
  if (lost) {
    yield {
      text: say("ODD.Damage.hp"),
      numbers: say("ODD.Damage.lost", { amount: lost, from, to: hp.value }),
      tone: "bad",
    };
  }

  if (damage > lost) {
    yield* loseAbility(victim, "prw", damage - lost);
  } else if (hp.value === 0 && victim.facts.takesScars && !has(victim, "dead")) {
    yield { text: say("ODD.Damage.exactly"), why: say("ODD.Damage.scarNumber", { damage }) };
    yield* takeScar(victim, Math.min(damage, SCARS.length), attacker);
  }
}
