import { expect, test } from "vitest";
import { CHARTS, findRow, rowWords } from "../../../../module/rules/weaver/charts/index.ts";
import { english } from "../../../../scripts/english.ts";

const LOCATIONS = ["head", "torso", "arm", "leg"];

// One entry for each face of the d4. Where the location matters, it lists head, torso, arm and leg.
const everyFace = (names) => [names, names, names, names];
const NAMES = {
  cut: {
    lesser: ["Bleed", "Slashed", "Gashed", ["Blinded", "Raked", "Hindered", "Hobbled"]],
    moderate: ["Hacked", "Butchered", "Slice", ["Dice", "Tear", "Lacerated", "Hamstrung"]],
    critical: everyFace(["Decapitation", "Bisection", "Dismembered", "Dismembered"]),
  },
  bash: {
    lesser: ["Smashed", "Bashed", "Crushed", ["Dazed", "Winded", "Disarmed", "Tripped"]],
    moderate: [
      "Demolished",
      "Walloped",
      ["Skull Crack", "Broken Rib", "Fracture Arm", "Fracture Leg"],
      ["K.O.", "Internally Injured", "Sent Flying", "Sent Flying"],
    ],
    critical: everyFace(["Brained", "Caved in", "Pulverized", "Pulverized"]),
  },
  pierce: {
    lesser: ["Pricked", "Pierced", "Stuck", ["Blinded", "Gouge", "Pinned", "Pinned"]],
    moderate: [
      "Graze",
      "Missed Vitals",
      "Through and through",
      ["Hit Head", "Hit Vitals", "Debilitated", "Debilitated"],
    ],
    critical: everyFace(["Headshot", "Heartshot", "Limb Pierced", "Limb Pierced"]),
  },
  rend: {
    lesser: ["Tear", "Twisted", "Ruined", ["Defaced", "Savaged", "Sprained Arm", "Sprained Leg"]],
    moderate: ["Destroyed", "Mangled", "Mutilated", ["Disfigured", "Scourged", "Scourged", "Scourged"]],
    critical: everyFace("Annihilated"),
  },
  burn: {
    lesser: ["Smouldering", "Singed", "Blistered", "Branded"],
    moderate: ["Blackened", "Scalded", "Screaming", "Oh god it burns!"],
    critical: everyFace("Disintegrated"),
  },
  shock: {
    lesser: ["Disoriented", "Dazed", "Thrown", "Jolted"],
    moderate: ["Blitzed", "Paralyzed", "Scattered", "Devastated"],
    critical: everyFace("Disintegrated"),
  },
};

test("on all 18 charts, every d4 and location finds the row of the right name, and every row can be found", () => {
  const charts = Object.entries(CHARTS).flatMap(([type, three]) =>
    Object.entries(three).map(([severity, rows]) => ({ type, severity, rows })),
  );
  expect(charts).toHaveLength(18);

  for (const { type, severity, rows } of charts) {
    const found = [1, 2, 3, 4].flatMap((face) => LOCATIONS.map((at) => findRow(type, severity, face, at)));
    const names = NAMES[type][severity].flatMap((name) => (Array.isArray(name) ? name : everyFace(name)));
    expect(found.map((row) => english(rowWords(type, severity, row).name))).toEqual(names);
    expect(new Set(found).size).toBe(rows.length);
  }
});
