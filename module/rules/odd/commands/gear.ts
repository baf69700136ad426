import { integer, oneOf, optional, text } from "../../arguments.ts";
import { art } from "../../identity.ts";
import { refuse, say } from "../../phrase.ts";
import type { Procedure } from "../../procedure.ts";
import type { Rule } from "../../rule.ts";
import { type Parcel, receiveItem, takeItem } from "../../subject.ts";
import { type Adventurer, type Gear, type Place, PLACES } from "../adventurer.ts";
import { burdenOf, changeLoad, FATIGUE_ART, gainFatigue, moveItem } from "../inventory.ts";
import { loadOf, placeOf } from "../load.ts";
import { COINS, type Coins, inStubs, moneyName } from "../money.ts";
import { takeAction } from "../turns.ts";
import { gearOf } from "../weapons.ts";

export interface MoveArgs {
  item: string;
  /** Without one, it is picked up and goes wherever it fits. */
  to?: Place;
  /** The item on which it was dropped. */
  swap?: string;
}

function* rearrange(adventurer: Adventurer, { item: id, to, swap }: MoveArgs): Procedure {
  const item = burdenOf(adventurer, id);
  const from = placeOf(loadOf(adventurer), item);
  const slotless = item.type === "gear" && (item.system.petty || (item.system.belt && item.system.equipped));
  if (to && (to === "ground" || !slotless)) {
    moveItem(adventurer, item, to, swap === undefined ? undefined : burdenOf(adventurer, swap));
  } else {
    item.system.place = null;
  }
  const now = placeOf(loadOf(adventurer), item);
  if (now === "ground" && to !== "ground") refuse("ODD.Refusal.cannotCarry", { item: item.name });

  // Drawing from a belt and dropping are free.
  const costly = from !== now && now !== "ground" && [from, now].includes("backpack") && item.type === "gear";
  if (!costly || !adventurer.now.combat) return;
  const said = say(now === "backpack" ? "ODD.Load.stows" : "ODD.Load.takesOut", { item: item.name });
  yield { text: said, why: say("ODD.Turn.isAction"), img: item.img };
  yield* takeAction(adventurer);
}

export const move: Rule<Adventurer, MoveArgs, void> = {
  id: "odd.move",
  quiet: true,
  arguments: { item: text(), to: optional(oneOf(PLACES)), swap: optional(text()) },
  title: () => ({ text: say("ODD.Sheet.inventory"), img: art("knapsack") }),
  lead: (adventurer, args) => changeLoad(adventurer, rearrange(adventurer, args)),
};

function* handOver(giver: Adventurer, gear: Gear, parcels: Parcel<Gear>[]): Procedure {
  parcels.push(takeItem(giver, gear));
  yield { text: say("ODD.Give.gives", { item: gear.name }) };
}

function* receive(receiver: Adventurer, parcel: Parcel<Gear>): Procedure {
  const gear = receiveItem(receiver, parcel);
  Object.assign(gear.system, { place: null, order: null });
  yield { text: say("ODD.Give.receives", { item: gear.name }), tone: "good" };
}

export const give: Rule<Adventurer, { item: string }, Parcel<Gear>[]> = {
  id: "odd.give",
  reach: "anyone",
  duel: true,
  arguments: { item: text() },
  title: ({ item }, giver) => ({
    text: say("ODD.Give.title"),
    img: (giver && gearOf(giver, item)?.img) ?? art("knapsack"),
  }),

  *lead(giver, { item }) {
    const parcels: Parcel<Gear>[] = [];
    yield* changeLoad(giver, handOver(giver, gearOf(giver, item) ?? refuse("ODD.Refusal.noItem"), parcels));
    return parcels;
  },

  *part(receiver, _args, parcels) {
    for (const parcel of parcels) yield* changeLoad(receiver, receive(receiver, parcel));
  },
};

export const fatigue: Rule<Adventurer, object> = {
  id: "odd.fatigue",
  arguments: {},
  title: () => ({ text: say("TYPES.Item.fatigue"), img: FATIGUE_ART }),
  part: gainFatigue,
};

function moneyRule(id: "spend" | "earn", sign: number): Rule<Adventurer, Partial<Coins>, void> {
  const count = optional(integer(0));
  return {
    id: `odd.${id}`,
    arguments: { silver: count, rodes: count, stubs: count },
    title: () => ({ text: say("ODD.Money.title"), img: art("two-coins") }),

    *lead({ name, system }, coins) {
      const amount = inStubs(coins) || refuse("ODD.Refusal.noMoney", { coins: COINS.join(", ") });
      const left = system.stubs + sign * amount;
      if (left < 0) refuse("ODD.Refusal.tooPoor", { name, money: moneyName(system.stubs) });
      system.stubs = left;
      yield {
        text: say(`ODD.Money.${id}.done`, { money: moneyName(amount) }),
        numbers: say("ODD.Money.left", { money: moneyName(left) }),
      };
    },
  };
}

export const spend = moneyRule("spend", -1);
export const earn = moneyRule("earn", 1);
