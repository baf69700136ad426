import { integer, optional, text } from "../../arguments.ts";
import { clockRules } from "../../clock.ts";
import { art } from "../../identity.ts";
import { refuse, say } from "../../phrase.ts";
import type { Procedure } from "../../procedure.ts";
import type { Rule } from "../../rule.ts";
import { conditionsOf, has, removeItem } from "../../subject.ts";
import { DAY, duration } from "../../time.ts";
import type { Cape } from "../cape.ts";
import { isHelpless, lift } from "../conditions.ts";
import { followClock, recuperate, rollDueAt, warnOfRunning } from "../healing.ts";
import type { Ailing } from "../recovery.ts";
import { catchBreath, strain } from "../stamina.ts";
import { type Stat, statArgument, statName } from "../terms.ts";

function ailing(cape: Cape, id: string): Ailing {
  const item = cape.items.find((each) => each.id === id);
  return item?.type === "wound" || item?.type === "mark"
    ? item
    : refuse("WEAVER.Refusal.noWound", { name: cape.name });
}

/** Medical care halves the time that is left, once, unless the GM names the days. */
export const treat: Rule<Cape, { item: string; days?: number }> = {
  id: "weaver.treat",
  reach: "gmOnly",
  arguments: { item: text(), days: optional(integer(0)) },
  title: () => ({ text: say("WEAVER.Care.treatTitle"), img: art("first-aid-kit") }),

  *part(cape, { item, days }) {
    const { name, img, system } = ailing(cape, item);
    const { time } = cape.now;
    if (system.caredSince !== null && days === undefined) refuse("WEAVER.Refusal.treated", { name });
    system.caredSince ??= time;
    if (days !== undefined) system.healsAt = time + days * DAY;
    else if (system.healsAt !== null) system.healsAt = time + Math.floor((system.healsAt - time) / 2);
    yield {
      text: say("WEAVER.Care.treated", { name }),
      numbers:
        system.healsAt === null
          ? undefined
          : say("WEAVER.Sheet.heals", { time: duration(system.healsAt - time) }),
      why: system.recovery?.kind === "lasting" ? say("WEAVER.Care.weekly") : undefined,
      img,
      tone: "good",
    };
    if (days === 0) yield* recuperate(cape);
  },
};

/** Healing beyond nature, which leaves nothing behind. */
export const heal: Rule<Cape, { item: string }> = {
  id: "weaver.heal",
  reach: "gmOnly",
  arguments: { item: text() },
  title: () => ({ text: say("WEAVER.Care.healTitle"), img: art("healing") }),

  *part(cape, { item }) {
    const { name, img } = ailing(cape, item);
    removeItem(cape, item);
    yield { text: say("WEAVER.Healing.heals", { name }), img, tone: "good" };
  },
};

/** The rolls that wounds are owed, from the sheet. */
export const recover: Rule<Cape> = {
  id: "weaver.recover",
  arguments: {},
  title: () => ({ text: say("WEAVER.Recovery.title"), img: art("first-aid-kit") }),

  *part(cape) {
    const fighting = cape.now.combat !== null;
    const owed = cape.items.some(
      (item) => "recovery" in item.system && rollDueAt(item.system, fighting) <= cape.now.time,
    );
    if (!owed) refuse("WEAVER.Refusal.nothingOwed", { name: cape.name });
    yield* recuperate(cape, "pressed");
  },
};

/** One piece of gear, or without an item, the armor pips and everything else. */
export const repair: Rule<Cape, { item?: string }> = {
  id: "weaver.repair",
  arguments: { item: optional(text()) },
  title: () => ({ text: say("WEAVER.Care.repair"), img: art("sewing-needle") }),

  *part(cape, args) {
    const { armor } = cape.system;
    const broken = cape.items
      .filter((item) => item.type === "armor" || item.type === "weapon")
      .filter(({ id }) => id === (args.item ?? id))
      .filter(({ system }) => system.damaged || ("pips" in system && system.pips.value < system.pips.max));
    const dented = args.item === undefined && armor.value < armor.max;
    if (!dented && !broken.length) refuse("WEAVER.Refusal.nothingToRepair", { name: cape.name });

    if (dented) {
      const numbers = say("WNS.Card.change", { from: armor.value, to: armor.max });
      armor.value = armor.max;
      yield { text: say("WEAVER.Care.repaired", { name: say("WEAVER.Sheet.armor") }), numbers, tone: "good" };
    }
    for (const { name, img, system } of broken) {
      system.damaged = false;
      if ("pips" in system) system.pips.value = system.pips.max;
      yield { text: say("WEAVER.Care.repaired", { name }), img, tone: "good" };
    }
  },
};

function* rest(cape: Cape): Procedure {
  if (has(cape, "dead")) return;
  const { strangling } = cape.system.strain;
  if (strangling) yield* strain(cape, "strangling", -strangling);
  yield* catchBreath(cape);
  if (!isHelpless(cape))
    yield* lift(
      cape,
      conditionsOf(cape, "knockedDown").filter(({ carrier }) => !carrier),
    );
  yield* recuperate(cape);
  yield* warnOfRunning(cape);
}

export const TIME_RULES = clockRules("weaver", followClock, rest);

export const prefer: Rule<Cape, { stat: Stat }> = {
  id: "weaver.prefer",
  arguments: { stat: statArgument },
  title: () => ({ text: say("WEAVER.Paralysis.prefer"), img: art("electric") }),

  *part(cape, { stat }) {
    cape.system.recoversFirst = stat;
    yield { text: say("WEAVER.Paralysis.preferred", { stat: statName(stat) }) };
  },
};
