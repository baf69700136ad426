import { art } from "../identity.ts";
import { refuse, say } from "../phrase.ts";
import { choose, type Procedure } from "../procedure.ts";
import { itemsOf, newId } from "../subject.ts";
import type { Adventurer, Fatigue, Place } from "./adventurer.ts";
import { type Burden, burdensOf, loadOf, placeOf, placesFor, sizeOf, SLOTTED } from "./load.ts";

export const FATIGUE_ART = art("night-sleep");

export function burdenOf(adventurer: Adventurer, id: string): Burden {
  return burdensOf(adventurer).find((item) => item.id === id) ?? refuse("ODD.Refusal.noItem");
}

export function* setDown(item: Burden): Procedure {
  item.system.place = "ground";
  yield { text: say("ODD.Load.drops", { item: item.name }), why: say("ODD.Load.kept"), img: item.img };
}

/**
 * Runs something that changes what is carried. HP that the old load held at 0 stays there until a rest, and
 * what did not fit stays on the ground until someone picks it up.
 */
export function* changeLoad(adventurer: Adventurer, change: Procedure): Procedure {
  const { hp } = adventurer.system;
  const before = loadOf(adventurer);
  if (before.overload) hp.value = 0;
  for (const item of before.at.ground) item.system.place = "ground";

  yield* change;

  const { overload, at } = loadOf(adventurer);
  for (const item of at.ground.filter(({ system }) => system.place !== "ground")) {
    item.system.place = "ground";
    const text = say("ODD.Load.noRoom", { item: item.name });
    yield { text, why: say("ODD.Load.kept"), img: item.img, tone: "warning" };
  }
  if (overload && !before.overload) {
    const numbers = say("WNS.Card.change", { from: hp.value, to: 0 });
    yield { text: say("ODD.Load.hpDrops"), numbers, why: overload, tone: "bad" };
    hp.value = 0;
  }
}

/** Puts an item in a place. It trades places with `swap` if both are there already, or there is no room. */
export function moveItem(adventurer: Adventurer, item: Burden, to: Place, swap?: Burden): void {
  const load = loadOf(adventurer);
  const from = placeOf(load, item);
  const fits = (moved: Burden, place: Place, leaving?: Burden): boolean =>
    place === "ground"
      ? moved.type === "gear"
      : placesFor(moved).includes(place) &&
        load.free[place] + (leaving ? sizeOf(adventurer, leaving) : 0) >= sizeOf(adventurer, moved);

  // Once one thing is moved by hand, the others must not shift to fill its place.
  for (const place of SLOTTED) {
    for (const [order, { system }] of load.at[place].entries()) Object.assign(system, { place, order });
  }
  if (item.type === "fatigue" && (to === "hands" || to === "ground")) refuse("ODD.Refusal.fatigueStays");

  const trades = swap && placeOf(load, swap) === to && (from === to || !fits(item, to));
  if (trades && (from === to || (fits(item, to, swap) && fits(swap, from, item)))) {
    const { order } = item.system;
    Object.assign(item.system, { place: to, order: swap.system.order });
    Object.assign(swap.system, { place: from, order });
  } else if (from === to || fits(item, to)) {
    Object.assign(item.system, { place: to, order: null });
  } else {
    refuse("ODD.Refusal.noRoom", { item: item.name, place: say(`ODD.Place.${to}`) });
  }
}

/** A free hand takes something from the pack. Failing that, the player drops something. */
function* makeRoomForFatigue(adventurer: Adventurer): Procedure<boolean> {
  const { at, free } = loadOf(adventurer);
  if (free.backpack + free.belt > 0) return true;
  const stowed = [...at.belt, ...at.backpack].filter(({ type }) => type === "gear");
  const last = stowed.at(-1);
  if (!last) return false;

  const held = stowed.findLast((item) => sizeOf(adventurer, item) <= free.hands);
  if (held) {
    moveItem(adventurer, held, "hands");
    yield { text: say("ODD.Fatigue.inHand", { item: held.name }), img: held.img };
    return true;
  }
  const options = stowed.map(({ id, name }) => ({
    value: id,
    label: say("WNS.Card.verbatim", { text: name }),
  }));
  const dropped = yield* choose("drop", { text: say("ODD.Fatigue.drop"), options }, last.id);
  yield* setDown(burdenOf(adventurer, dropped));
  return true;
}

function* addFatigue(adventurer: Adventurer): Procedure {
  if (!(yield* makeRoomForFatigue(adventurer))) {
    yield { text: say("ODD.Fatigue.spent"), tone: "warning" };
    return;
  }
  const fatigue: Fatigue = {
    id: newId(adventurer, "fatigue"),
    type: "fatigue",
    name: say("TYPES.Item.fatigue"),
    img: FATIGUE_ART,
    system: { place: loadOf(adventurer).free.backpack ? "backpack" : "belt", order: null },
  };
  adventurer.items.push(fatigue);
  const count = itemsOf(adventurer, "fatigue").length;
  yield {
    text: say("ODD.Fatigue.gained"),
    numbers: say("ODD.Fatigue.count", { count }),
    img: FATIGUE_ART,
    tone: "bad",
  };
}

export function gainFatigue(adventurer: Adventurer): Procedure {
  return changeLoad(adventurer, addFatigue(adventurer));
}
