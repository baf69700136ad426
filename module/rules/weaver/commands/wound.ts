import { integer, optional } from "../../arguments.ts";
import type { Rule } from "../../rule.ts";
import type { Cape } from "../cape.ts";
import { CHART_ART } from "../chart-art.ts";
import { strike } from "../strike.ts";
import { chartName } from "../terms.ts";
import { BLOW_AMENDABLE, BLOW_ARGUMENTS, type BlowArgs } from "./blow.ts";

export interface WoundArgs extends BlowArgs {
  margin?: number;
}

/** Bisection deals a wound for each point of margin, so the margin needs a tight limit. */
export const LARGEST_MARGIN = 100;

export const wound: Rule<Cape, WoundArgs> = {
  id: "weaver.wound",
  arguments: { ...BLOW_ARGUMENTS, margin: optional(integer(0, LARGEST_MARGIN)) },
  amendable: BLOW_AMENDABLE,
  title: ({ type, severity }) => ({ text: chartName(type, severity), img: CHART_ART[type][severity] }),

  *part(victim, blow) {
    yield* strike(victim, blow);
  },
};
