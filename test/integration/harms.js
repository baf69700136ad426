// How much the rules' data holds. The packs, the journal and the palette must each show all of it.
import { SCARS } from "../../module/rules/odd/scars.ts";
import { CHARTS } from "../../module/rules/weaver/charts/index.ts";

const charts = Object.values(CHARTS).flatMap(Object.values);

export const COUNT = { charts: charts.length, rows: charts.flat().length, scars: SCARS.length };
