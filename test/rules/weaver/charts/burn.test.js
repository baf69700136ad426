import { describe, expect, test } from "vitest";
import { armorPiece, damagedGear } from "../factories.js";
import { chartsOf, daysToHeal, namesOn, sturdy } from "./chart.js";

const { lesser, moderate, critical } = chartsOf("burn");
const suited = (system) => sturdy({ items: [armorPiece("Suit", { quality: "coverage", ...system })] });
const COVERED = { covered: true };
const SCREAMING = ["pain all for 2", "screaming for 2"];
const [HEADS, TAILS] = [1, 2];

test("every d4 and location finds the rulebook's row", () => {
  expect(namesOn("burn")).toEqual({
    lesser: { 1: "Smouldering", 2: "Singed", 3: "Blistered", 4: "Branded" },
    moderate: { 1: "Blackened", 2: "Scalded", 3: "Screaming", 4: "Oh god it burns!" },
    critical: "Disintegrated",
  });
});

describe("a lesser burn", () => {
  test.each([
    ["Smouldering", 1],
    ["Singed", 2],
  ])("%s is one wound, but costs someone covered up nothing, not even a pip", (_, row) => {
    expect(lesser(row).harm).toEqual({ wounds: ["lesser"] });
    const { harm, victim } = lesser(row, "torso", { ...COVERED, victim: sturdy({ armor: 1 }) });
    expect(harm).toEqual({});
    expect(victim.system.armor.value).toBe(1);
  });

  test("a costume covers the victim up, unless it is damaged", () => {
    expect(lesser(1, "head", { victim: suited() }).harm).toEqual({});
    expect(lesser(1, "head", { victim: suited({ damaged: true }) }).harm).toEqual({ wounds: ["lesser"] });
  });

  test("armor pips do not count as being covered up", () => {
    const { harm } = lesser(1, "torso", { victim: sturdy({ armor: 1 }), penetration: 1 });
    expect(harm).toEqual({ wounds: ["lesser"] });
  });

  test("Blistered is two wounds, or one if covered up", () => {
    expect(lesser(3).harm).toEqual({ wounds: ["lesser", "lesser"] });
    expect(lesser(3, "torso", COVERED).harm).toEqual({ wounds: ["lesser"] });
  });

  test("Branded is two wounds, or one if covered up, and scars either way", () => {
    expect(lesser(4).harm).toEqual({ wounds: ["lesser", "lesser"], statuses: ["scar", "scar"] });
    expect(lesser(4, "torso", COVERED).harm).toEqual({ wounds: ["lesser"], statuses: ["scar"] });
  });
});

describe("a moderate burn", () => {
  test("Blackened disables a quality", () => {
    const { harm, victim } = moderate(1, "torso", { victim: suited() });
    expect(harm).toEqual({ wounds: ["moderate"] });
    expect(damagedGear(victim)).toEqual(["Suit"]);
  });

  test("Scalded is only a lesser wound if covered up", () => {
    expect(moderate(2, "torso", COVERED).harm).toEqual({ wounds: ["lesser"] });
  });

  test("Scalded on bare skin adds a lesser wound, and gives the moderate one a Moderate Rend row", () => {
    const { harm, victim } = moderate([2, 2]);
    expect(harm).toEqual({ wounds: ["moderate", "lesser"], statuses: ["pain all", "scar"] });
    expect(daysToHeal(victim)).toEqual([14, 1]);
  });

  test("Scalded reads the rend chart at the same location", () => {
    expect(moderate([2, 4], "head", { dice: { stat: 2 } }).harm.lost).toEqual({ wits: 1 });
  });

  test("Screaming lasts two turns, with Pain on all rolls", () => {
    expect(moderate(3).harm).toEqual({ wounds: ["moderate"], statuses: SCREAMING });
  });

  test("Oh god it burns! falls due at the end of the next turn, with Pain for as long as it burns", () => {
    const { harm, victim } = moderate(4);
    expect(harm).toEqual({ wounds: ["moderate"], statuses: ["burning for 1", "pain all"] });
    expect(victim.conditions.find(({ status }) => status === "pain").detail.with).toBe("burning");
  });
});

describe("Disintegrated by a burn", () => {
  const burn = (row, coin) => critical("torso", { dice: { row, coin } });

  test("is one critical wound with the effect of a moderate row", () => {
    expect(burn(3, TAILS).harm).toEqual({ wounds: ["critical"], statuses: SCREAMING });
  });

  test("takes another row for each head, with its extra wounds and nested rolls", () => {
    const { harm, victim } = burn([4, 2, 2], [HEADS, TAILS]);
    const statuses = ["burning for 1", "pain all", "pain all", "scar"];
    expect(harm).toEqual({ wounds: ["critical", "lesser"], statuses });
    expect(daysToHeal(victim)).toEqual([null, 1]);
  });

  test("stops at ten rows", () => {
    const { harm, asked } = burn(Array(10).fill(1), Array(9).fill(HEADS));
    expect(asked.at(-1)).toBe("row");
    expect(harm).toEqual({ wounds: ["critical"] });
  });
});
