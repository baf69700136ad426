import { flag, text } from "../../arguments.ts";
import { art } from "../../identity.ts";
import { say } from "../../phrase.ts";
import { choose, GM, type Procedure } from "../../procedure.ts";
import type { Rule } from "../../rule.ts";
import { addCondition, conditionsOf, has, removeConditions } from "../../subject.ts";
import type { Adventurer } from "../adventurer.ts";
import { inflict } from "../conditions.ts";
import { saves } from "../save.ts";
import { STATUSES } from "../statuses.ts";
import { isStanding, roundMark, saveAgainstSurprise, takeAction } from "../turns.ts";

/** It names its combat, because an ambush comes before the first round. */
export const surprise: Rule<Adventurer, { combat: string }> = {
  id: "odd.surprise",
  reach: "gmOnly",
  arguments: { combat: text() },
  title: () => ({
    text: say("ODD.Surprise.title"),
    subtitle: say("ODD.Surprise.subtitle"),
    img: art("surprised"),
  }),
  part: (adventurer, { combat }) => saveAgainstSurprise(adventurer, combat),
};

export const retreat: Rule<Adventurer, object, void> = {
  id: "odd.retreat",
  arguments: {},
  title: () => ({
    text: say("ODD.Retreat.title"),
    subtitle: say("ODD.Retreat.subtitle"),
    img: STATUSES.fled.img,
  }),

  *lead(adventurer) {
    const name = say("ODD.Retreat.title");
    const passed = yield* saves(adventurer, {
      key: "retreat",
      ability: "gui",
      name,
      look: { privacy: "open" },
    });
    yield* takeAction(adventurer);
    yield {
      text: say(passed ? "ODD.Retreat.away" : "ODD.Retreat.stays"),
      tone: passed ? "good" : "bad",
      heading: true,
    };
    if (passed && adventurer.now.combat && !has(adventurer, "fled")) addCondition(adventurer, "fled", {});
  },
};

export const markActed: Rule<Adventurer, { acted?: boolean }, void> = {
  id: "odd.markActed",
  quiet: true,
  arguments: { acted: flag },
  title: () => ({ text: say("ODD.Turn.acted"), img: art("crossed-swords") }),
  *lead({ system, now }, { acted = true }) {
    system.marks.acted = acted ? roundMark(now) : "";
    yield* [];
  },
};

/** What only made sense during the fight ends with it. */
export const leaveFight: Rule<Adventurer, object> = {
  id: "odd.leaveFight",
  reach: "gmOnly",
  quiet: true,
  arguments: {},
  title: () => ({ text: say("ODD.Turn.over"), img: art("crossed-swords") }),
  *part(adventurer) {
    removeConditions(adventurer, conditionsOf(adventurer, "routed", "fled"));
    yield* [];
  },
};

type Nerve = "holds" | "breaks" | "each";

function savesMorale(npc: Adventurer, name = say("ODD.Morale.save")): Procedure<boolean> {
  return saves(npc, { key: "morale", ability: "acu", name });
}

/** The actor is whoever may save for the whole side, if the GM says so. The targets are all who still stand. */
export const morale: Rule<Adventurer, object, Nerve> = {
  id: "odd.morale",
  group: say("ODD.Morale.side"),
  reach: "gmOnly",
  arguments: {},
  title: () => ({ text: say("ODD.Morale.title"), img: STATUSES.routed.img }),

  *lead(speaker, _args, side) {
    const alone = side.length === 1;
    const mayLead = !alone && isStanding(speaker);
    const ways = [...(mayLead ? (["leader"] as const) : []), "each", "none"] as const;
    const usual = mayLead && speaker.system.leader ? "leader" : "each";
    const options = ways.map((value) => ({
      value,
      label: say(`ODD.Morale.${alone && value === "each" ? "alone" : value}`, { name: speaker.name }),
    }));
    const way = yield* choose("way", { text: say("ODD.Morale.asks"), options, by: GM }, usual);
    if (way === "each") {
      yield { text: say("ODD.Morale.unled") };
      return "each";
    }
    const holds =
      way === "none" || (yield* savesMorale(speaker, say("ODD.Morale.saveOf", { name: speaker.name })));
    yield { text: say(holds ? "ODD.Morale.holds" : "ODD.Morale.breaks"), heading: true };
    return holds ? "holds" : "breaks";
  },

  *part(npc, _args, nerve) {
    if (nerve === "holds" || !isStanding(npc)) return;
    if (nerve === "breaks" || !(yield* savesMorale(npc))) yield* inflict(npc, "routed", {});
  },
};
