// The compendia, made from the rules' own data and from lang/, so that each fact stands once.
import { derivedId } from "../module/rules/identity.ts";
import { scarRow, SCARS } from "../module/rules/odd/scars.ts";
import { say } from "../module/rules/phrase.ts";
import { CHART_ART } from "../module/rules/weaver/chart-art.ts";
import { CHARTS, rowWords } from "../module/rules/weaver/charts/index.ts";
import { chartName, locationName, SEVERITIES, TYPES } from "../module/rules/weaver/terms.ts";
import { english } from "./english.ts";

export interface PackEntry {
  collection: "items" | "folders";
  _id: string;
  name: string;
  sort: number;
  [field: string]: unknown;
}

function wounds(): PackEntry[] {
  const charts = TYPES.flatMap((type) => SEVERITIES.map((severity) => ({ type, severity })));
  const names = charts.flatMap(({ type, severity }) =>
    CHARTS[type][severity].map((row) => english(rowWords(type, severity, row).name)),
  );

  return charts.flatMap(({ type, severity }, sort): PackEntry[] => {
    const chart = chartName(type, severity);
    const folder = derivedId("folder", type, severity);
    const item = { collection: "items", type: "wound", img: CHART_ART[type][severity], folder } as const;
    const system = { type, severity, chart: severity, row: null, location: null };

    const rows = CHARTS[type][severity].map((row, index) => {
      const { roll = null, location = null } = row;
      const name = english(rowWords(type, severity, row).name);
      const shared = names.indexOf(name) !== names.lastIndexOf(name);
      const which = [chart, ...(location ? [locationName(location)] : [])];
      return {
        ...item,
        _id: derivedId("wound", type, severity, roll ?? "", location ?? ""),
        name: shared ? english(say("WEAVER.Condition.of", { name, what: which })) : name,
        sort: index + 1,
        system: { ...system, row: roll, location },
      };
    });
    return [
      {
        collection: "folders",
        _id: folder,
        name: english(chart),
        type: "Item",
        sorting: "m",
        sort,
        folder: null,
      },
      { ...item, _id: derivedId("chart", type, severity), name: english(chart), sort: 0, system },
      ...rows,
    ];
  });
}

function scars(): PackEntry[] {
  const folder = derivedId("folder", "scars");
  // A pack's top level is sorted by name. A folder keeps them in the order of their numbers.
  const name = english(say("ODD.Sheet.scars"));
  return [
    { collection: "folders", _id: folder, name, type: "Item", sorting: "m", sort: 0, folder: null },
    ...SCARS.map(({ img }, index): PackEntry => {
      const number = index + 1;
      const _id = derivedId("scar", number);
      return {
        collection: "items",
        _id,
        type: "scar",
        name: english(scarRow(number).name),
        img,
        folder,
        sort: number,
        system: { number },
      };
    }),
  ];
}

export const PACKS: Record<string, () => PackEntry[]> = { wounds, scars };
