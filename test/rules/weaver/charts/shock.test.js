import { describe, expect, test } from "vitest";
import { armorPiece, damagedGear, oldWound, weapon } from "../factories.js";
import { chartsOf, namesOn, NOW, sturdy } from "./chart.js";

const { lesser, moderate, critical } = chartsOf("shock");
const [HEADS, TAILS] = [1, 2];

function shocked({ items = [], taken, ...given } = {}) {
  const earlier = oldWound("lesser", { type: "shock", taken: { ...NOW, ...taken } });
  return sturdy({ items: [earlier, ...items], ...given });
}

test("every d4 and location finds the rulebook's row", () => {
  expect(namesOn("shock")).toEqual({
    lesser: { 1: "Disoriented", 2: "Dazed", 3: "Thrown", 4: "Jolted" },
    moderate: { 1: "Blitzed", 2: "Paralyzed", 3: "Scattered", 4: "Devastated" },
    critical: "Disintegrated",
  });
});

describe("a lesser shock", () => {
  test.each([
    [
      "Disoriented hinders Wits, and blinds and deafens",
      1,
      ["disoriented"],
      ["blinded for 1", "deafened for 1", "disoriented"],
    ],
    ["Dazed confuses for a round, or three", 2, ["confused for 1"], ["confused for 3"]],
    ["Thrown staggers, and also fells", 3, ["staggered for 1"], ["knockedDown", "staggered for 1"]],
    [
      "Jolted makes physical rolls painful for a round, or two",
      4,
      ["pain physical for 1"],
      ["pain physical for 2"],
    ],
  ])("%s after a recent shock", (_, row, first, again) => {
    expect(lesser(row).harm).toEqual({ wounds: ["lesser"], statuses: first });
    const { harm } = lesser(row, "torso", { victim: shocked() });
    expect(harm).toEqual({ wounds: ["lesser", "lesser"], statuses: again });
  });

  test("Thrown pushes the usual 5 feet", () => {
    expect(lesser(3).text).toContain("Pushed 5 feet");
  });
});

describe("a shock is recent", () => {
  const isRecent = (victim) => lesser(3, "torso", { victim }).harm.statuses.includes("knockedDown");

  test("in its own round and the next, and no later", () => {
    const ago = (rounds) => isRecent(shocked({ taken: { round: NOW.round - rounds } }));
    expect([0, 1, 2].map(ago)).toEqual([true, true, false]);
  });

  test("only in the fight in which it landed", () => {
    expect(isRecent(shocked({ taken: { combat: "earlier", time: 0 } }))).toBe(false);
  });

  test("for one round of the world clock, outside a fight", () => {
    const now = { time: 100, combat: null, round: 0 };
    const ago = (seconds) => isRecent(shocked({ now, taken: { ...now, time: 100 - seconds } }));
    expect([6, 12].map(ago)).toEqual([true, false]);
  });

  test("only if it wounded: not if armor stopped it, and not if it was another type", () => {
    expect(isRecent(lesser(4).victim)).toBe(true);
    expect(isRecent(lesser(4, "torso", { victim: sturdy({ armor: 1 }) }).victim)).toBe(false);
    expect(isRecent(chartsOf("pierce").lesser(2).victim)).toBe(false);
  });
});

describe("a moderate shock", () => {
  const kit = () => [
    weapon("Rope", { carried: "backpack" }),
    weapon("Knife", { carried: "belt" }),
    weapon("Torch", { carried: "left" }),
    weapon("Bat"),
  ];

  test("Blitzed lasts until the victim recuperates", () => {
    expect(moderate(1).harm).toEqual({ wounds: ["moderate"], statuses: ["blitzed"] });
  });

  test.each([
    ["evenly", {}, 4, { brawn: 2, athletics: 2, dexterity: 2 }],
    ["from Brawn onwards", { guts: 4 }, 4, { brawn: 2, athletics: 2, dexterity: 1 }],
    ["past a stat that is at 0", { brawn: 1 }, 4, { brawn: 1, athletics: 3, dexterity: 2 }],
    ["until nothing is left", { athletics: 0 }, 1, { brawn: 3, dexterity: 3 }],
    ["or none, after a roll over 10", { guts: 9 }, 6, undefined],
  ])("Paralyzed deals out 10 points less a Guts roll, %s", (_, given, paralysis, lost) => {
    const { harm, wound } = moderate(2, "torso", {
      victim: sturdy({ guts: 3, ...given }),
      dice: { paralysis },
    });
    expect(harm).toEqual({ wounds: ["moderate"], lost });
    expect(wound.losses.filter(({ kind }) => kind !== "paralysis")).toEqual([]);
  });

  test("Scattered fells the victim, and empties the struck hand or else the main one", () => {
    const scatter = (location, dice) =>
      moderate(3, location, { victim: sturdy({ items: kit() }), dice }).harm;
    expect(scatter("torso")).toEqual({ wounds: ["moderate"], statuses: ["disarmed Bat", "knockedDown"] });
    expect(scatter("arm", { side: 2 }).statuses).toEqual(["disarmed Torch", "knockedDown"]);
  });

  test.each([
    [[4, 4, 4], ["Bat"]],
    [
      [3, 4, 4],
      ["Bat", "Torch"],
    ],
    [
      [3, 4, 3],
      ["Bat", "Knife", "Torch"],
    ],
    [
      [3, 3, 3],
      ["Bat", "Knife", "Rope", "Torch"],
    ],
  ])(
    "Scattered after a recent shock rolls 2d4 Dexterity checks for hands, belt, then pack: %j",
    (grip, gone) => {
      const { harm } = moderate(3, "torso", {
        victim: shocked({ items: kit() }),
        dice: { checks: [[1, 2]], grip },
      });
      expect(harm.statuses).toEqual([...gone.map((name) => `disarmed ${name}`), "knockedDown"]);
    },
  );

  test("Devastated adds a lesser bash, or a wound of the type that the GM names", () => {
    const { harm, wound } = moderate(4);
    expect(harm).toEqual({ wounds: ["moderate", "lesser"] });
    expect(wound.type).toBe("bash");
    expect(moderate(4, "torso", { terrain: "cut" }).wound.type).toBe("cut");
  });

  test.each([
    ["head", ["Mask"]],
    ["arm", ["Bat"]],
    ["leg", []],
  ])("Devastated damages what is worn or held at the %s", (location, damaged) => {
    const victim = sturdy({ items: [...kit(), armorPiece("Mask", { quality: "other", location: "head" })] });
    expect(damagedGear(moderate(4, location, { victim }).victim)).toEqual(damaged);
  });

  test("Devastated also fells after a recent shock", () => {
    expect(moderate(4, "torso", { victim: shocked() }).harm.statuses).toEqual(["knockedDown"]);
  });
});

describe("Disintegrated by a shock", () => {
  const shock = (row, coin, victim) => critical("torso", { victim, dice: { row, coin } });

  test("is one critical wound with the effect of a moderate row", () => {
    expect(shock(1, TAILS).harm).toEqual({ wounds: ["critical"], statuses: ["blitzed"] });
  });

  test("keeps the extra wounds of its rows, which do not count as recent shocks for each other", () => {
    expect(shock([4, 4], [HEADS, TAILS]).harm).toEqual({ wounds: ["critical", "lesser", "lesser"] });
  });

  test("passes an earlier shock on to its rows", () => {
    expect(shock(4, TAILS, shocked()).harm.statuses).toEqual(["knockedDown"]);
  });

  test("stops at ten rows", () => {
    const { harm } = shock(Array(10).fill(4), Array(9).fill(HEADS), sturdy({ guts: 20 }));
    expect(harm.wounds).toEqual(["critical", ...Array(10).fill("lesser")]);
  });
});
