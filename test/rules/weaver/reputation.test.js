import { describe, expect, test } from "vitest";
import { DAY } from "../../../module/rules/time.ts";
import { attack } from "../../../module/rules/weaver/commands/attack.ts";
import { haggle, negotiate, renegotiate } from "../../../module/rules/weaver/negotiation/negotiate.ts";
import { surrender } from "../../../module/rules/weaver/negotiation/surrender.ts";
import { gunfire } from "../../../module/rules/weaver/reputation/guns.ts";
import { challenge, settle, settleChallenge, stake } from "../../../module/rules/weaver/reputation/stakes.ts";
import { goldenPeriod, milestone, renew, smear } from "../../../module/rules/weaver/reputation/upkeep.ts";
import { english } from "../../../scripts/english.ts";
import { play } from "../scenario.js";
import { armorPiece, cape, chit, condition, countsOf, lowMorale, weapon } from "./factories.js";

const chitsOf = ({ items }) => items.filter(({ type }) => type === "chit");
const ids = (hero) => chitsOf(hero).map(({ id }) => id);
const spent = (hero) => chitsOf(hero).flatMap(({ name, system }) => (system.spent ? name : []));
const bad = (hero) => chitsOf(hero).filter(({ system }) => system.negative);
const several = (count, system) =>
  Array.from({ length: count }, (_, index) => chit(`Deed ${index + 1}`, system));
const total = ({ lines }) => lines.find(({ roll }) => roll).roll.total;
const actions = ({ lines }) => lines.flatMap(({ action }) => action ?? []);
const leverage = (hero, script, args) => play(negotiate, hero, [], { chits: ids(hero), ...args }, script);

describe("negotiation", () => {
  test("Social 4 asks an enemy for an okay deal, and succeeds a third of the time", () => {
    const passes = (face) =>
      play(
        negotiate,
        cape({ social: 4 }),
        [],
        { relationship: -3, risk: 1 },
        { negotiation: face },
      ).text.includes("passed");
    expect([1, 2, 3, 4, 5, 6].filter(passes)).toEqual([5, 6]);
  });

  test("a goal adds to it, morale caps it, and a modifier off the tables is refused", () => {
    const terms = { relationship: 3, risk: -1, goal: 2 };
    expect(total(play(negotiate, cape(), [], terms, { negotiation: 4 }))).toBe(8);
    expect(total(play(negotiate, cape({ items: [lowMorale(2)] }), [], terms, { negotiation: 4 }))).toBe(6);
    expect(() => play(negotiate, cape(), [], { goal: 4 })).toThrow("integer");
  });

  test("only a failure offers rerolls, and chits that were named go on counting without being rolled again", () => {
    const hero = cape({ items: several(3) });
    expect(actions(play(negotiate, hero, [], {}, { negotiation: 4 }))).toEqual([]);
    const [, { command }] = actions(leverage(hero, { negotiation: 1, chit: [1, 6, 6] }, { risk: -1 }));
    expect(() => play(renegotiate, hero, [], command.args)).toThrow("nothingNew");
    const again = play(
      renegotiate,
      hero,
      [],
      { ...command.args, newChits: "A fine car" },
      { negotiation: 3, chit: 2 },
    );
    expect([total(again), spent(hero)]).toEqual([3 - 1 + 2, ["Deed 1", "A fine car"]]);
  });

  test("a contest is against Social, an interrogation against Guts, and a tie goes to the initiator", () => {
    const result = (args) =>
      play(haggle, cape(), [cape({ guts: 4 })], { risk: 1, ...args }, { negotiation: 3, opposing: 4 }).text;
    expect(result({})).toContain("Negotiation: passed");
    expect(result({ interrogation: true })).toContain("Interrogation: failed");
  });

  test("a player may hold another's bad name against them", () => {
    const [speaker, listener] = [cape({ items: several(2, { negative: true }) }), cape()].map((each) => ({
      ...each,
      attended: true,
    }));
    const log = play(
      haggle,
      speaker,
      [listener],
      {},
      { objection: "raise", negotiation: 4, opposing: 4, chit: [4, 3] },
    );
    expect([total(log), spent(speaker), log.owed]).toEqual([3, ["Deed 1"], ["objection", "opposing"]]);
  });
});

describe("chits", () => {
  test("at Social 3, rolls of 5, 6, 1, 5 against 4, 4, 4, 6 spend the last two", () => {
    const hero = cape({
      items: [chit("Hideout"), chit("Heist"), chit("Ransom"), chit("Throne", { target: 6 })],
    });
    expect(total(leverage(hero, { negotiation: 3, chit: [5, 6, 1, 5] }))).toBe(5);
    expect(spent(hero)).toEqual(["Ransom", "Throne"]);
  });

  test("an odd one adds nothing, and a 1 fails at any Social", () => {
    const hero = cape({ social: 7, items: several(3) });
    expect(total(leverage(hero, { negotiation: 1, chit: [2, 1, 2] }))).toBe(1 + 4 + 1);
    expect(spent(hero)).toEqual(["Deed 2"]);
  });

  test("new ones are made on the spot, with a target of their own if one is typed", () => {
    const hero = cape();
    play(negotiate, hero, [], { newChits: "Heist,, Throne 6+" }, { negotiation: 3, chit: [5, 5] });
    expect([chitsOf(hero).length, spent(hero)]).toEqual([2, ["Throne"]]);
  });

  test("a spent one cannot be named, by its id or by typing its name", () => {
    const hero = cape({ items: [chit("Heist", { spent: true })] });
    expect(() => leverage(hero)).toThrow("spent");
    expect(() => play(negotiate, hero, [], { newChits: "heist" })).toThrow("spent");
  });

  test("a unique look is +1 to keep a good one, and −1 to shed a bad one", () => {
    const hero = cape({
      items: [armorPiece("Mask", { quality: "unique" }), chit("Good"), chit("Bad", { negative: true })],
    });
    leverage(hero, { negotiation: 4, chit: [3, 4] });
    expect(spent(hero)).toEqual([]);
  });

  test.each([
    [0, 2, 0],
    [1, 3, 1],
    [4, 4, 3],
  ])("with %i of one's own, %i borrowed make +%i, and are not rolled for", (own, borrowed, bonus) => {
    const hero = cape({ items: [...several(own), ...several(borrowed, { borrowed: true })] });
    expect(total(leverage(hero, { negotiation: 4, chit: Array(own).fill(6) }))).toBe(4 + bonus);
  });

  test("a major deed is not rolled in its golden period, and then is lost only on a bare 1", () => {
    const hero = cape({ social: 1, items: [chit("Saved the city")] });
    play(goldenPeriod, null, [hero], { item: ids(hero)[0], days: 10 });
    expect(leverage(hero, { negotiation: 6 }).asked).toEqual(["negotiation"]);
    hero.now.time = 10 * DAY;
    for (const majorChit of [12, 2]) leverage(hero, { negotiation: 6, majorChit });
    expect(spent(hero)).toEqual([]);
    leverage(hero, { negotiation: 6, majorChit: 1 });
    expect(spent(hero)).toEqual(["Saved the city"]);
  });

  test("an enemy plays negative ones, and a great stain is shed only on a 1", () => {
    const hero = cape({
      items: [...several(2, { negative: true }), chit("Broke the truce", { negative: true, die: 20 })],
    });
    const { text } = play(smear, null, [hero], { chits: ids(hero) }, { chit: [3, 4], majorChit: 20 });
    expect([text.includes("−1"), spent(hero)]).toEqual([true, ["Deed 2"]]);
  });

  test("an asset renews for 15% and then 30% of its price, or on a Social roll at a milestone", () => {
    const car = chit("Car", { kind: "asset", price: 1000 });
    const hero = cape({ items: [car, chit("Heist", { spent: true })] });
    for (const cost of ["$150", "$300"]) {
      car.system.spent = true;
      expect(play(renew, null, [hero], { item: car.id }).text).toContain(cost);
    }
    car.system.spent = true;
    play(milestone, hero, [], {}, { renewal: 3 });
    expect(spent(hero)).toEqual(["Car", "Heist"]);
    play(milestone, hero, [], {}, { renewal: 4 });
    expect([spent(hero), car.system.renewals]).toEqual([["Heist"], 2]);
  });
});

describe("a surrender", () => {
  function giveUp(mercy) {
    const trusted = ["Plays fair", "Helped the city", "Keeps his word", "Breaks little"].map((name) =>
      chit(name, { trusted: true }),
    );
    const hero = cape({
      items: [...trusted, chit("Costume", { kind: "asset" }), chit("Territory", { die: 12, target: 2 })],
    });
    const victor = cape();
    const log = play(
      surrender,
      hero,
      [victor],
      { chits: ids(hero) },
      { negotiation: 2, chit: [4, 3, 6, 5, 1], majorChit: 9, mercy },
    );
    return { hero, victor, log };
  }

  test("the plea sets off Pain, as any negotiation does", () => {
    const hero = cape({ conditions: [condition("pain", { scope: "all" })] });
    play(surrender, hero, [cape()], {}, { negotiation: 4 });
    expect(countsOf(hero)).toEqual({ lesser: 1 });
  });

  test("six chits give +3, and rolls of 4, 3, 6, 5, 1 and a 9 on the d12 spend the second and the fifth", () => {
    const { hero, log } = giveUp("accept");
    expect([total(log), spent(hero)]).toEqual([5, ["Helped the city", "Costume"]]);
  });

  test("a victor who accepts gains what is not trusted, and one who refuses gains six marks", () => {
    expect(chitsOf(giveUp("accept").victor)).toMatchObject(
      ["Costume", "Territory"].map((name) => ({ name, system: { spent: false, negative: false } })),
    );
    expect(chitsOf(giveUp("refuse").victor).map(({ system }) => system.negative)).toEqual(
      Array(6).fill(true),
    );
  });
});

describe("staking", () => {
  const PROMISE = { deed: "Bring in the killer", warned: true, conditions: ["Hostages safe"] };
  function promised(items = [], args = PROMISE) {
    const hero = cape({ items });
    play(stake, hero, [], args);
    return [hero, hero.items.at(-1).id];
  }

  test.each([
    [[], 4],
    [["0"], 2],
  ])("the example, with %j missed, pays %i", (missed, pays) => {
    const [hero, item] = promised();
    play(settle, hero, [], { item, missed });
    expect(hero.items.map(({ type }) => type)).toEqual(Array(pays).fill("chit"));
  });

  test("failure loses half, rounded up, and any shortfall becomes negative", () => {
    const [hero, item] = promised(several(2), { deed: "Win", warned: true });
    play(settle, hero, [], { item, failed: true, chits: [ids(hero)[1]] });
    expect([spent(hero), bad(hero).length]).toEqual([["Deed 2"], 1]);
  });

  test("it adds three chits at most", () => {
    expect(() => promised([], { ...PROMISE, conditions: ["One", "Two"] })).toThrow("tooMuch");
  });

  test("what a challenger put up goes to the opponent", () => {
    const [hero, rival] = [cape({ items: several(2) }), cape()];
    play(challenge, hero, [rival], { deed: "Win the duel", chits: ids(hero) });
    play(settleChallenge, hero, [rival], { item: hero.items.at(-1).id, failed: true });
    expect(spent(hero)).toEqual(["Deed 1", "Deed 2"]);
    expect(chitsOf(rival).map(({ name }) => english(name))).toEqual(["Deed 1", "Deed 2"]);
  });
});

describe("guns", () => {
  function offers(hero) {
    const shot = { stat: "dexterity", type: "pierce", severity: "moderate", item: hero.items[0].id };
    return actions(play(attack, hero, [], shot, { attack: 3 })).length;
  }
  const armed = (gun, rest) =>
    cape({ now: { combat: "fight", round: 1 }, items: [weapon("Pistol", { gun })], ...rest });

  test("the cost is offered once a round, and never for a bow or an extra", () => {
    const hero = armed(true);
    expect([offers(hero), offers(hero)]).toEqual([1, 0]);
    hero.now.round = 2;
    expect([offers(hero), offers(armed(false)), offers(armed(true, { extra: true }))]).toEqual([1, 0, 0]);
  });

  test.each([
    [true, {}, 1, 1],
    [false, { shard: 2 }, 0, 1],
    [false, { shard: 1 }, 0, 2],
  ])("witnessed %s, %j: %i with the locals, %i with the shard", (witnessed, script, local, shard) => {
    const hero = cape();
    play(gunfire, null, [hero], { witnessed }, script);
    expect([bad(hero).length, hero.system.shard.yield]).toEqual([local, shard]);
  });
});
