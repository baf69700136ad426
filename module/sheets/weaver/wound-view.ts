import { words } from "../../data/words.ts";
import { type Phrase, say } from "../../rules/phrase.ts";
import { duration } from "../../rules/time.ts";
import type { Cape, Wound, WoundData } from "../../rules/weaver/cape.ts";
import { findRow, rowWords } from "../../rules/weaver/charts/index.ts";
import { conditionName, turnsLeft } from "../../rules/weaver/conditions.ts";
import { woundsOf } from "../../rules/weaver/stats.ts";
import { chartName, placeName, SEVERITIES, severityName } from "../../rules/weaver/terms.ts";
import { CRITICAL_WEIGHT, trackOf } from "../../rules/weaver/track.ts";
import { lossName } from "../../rules/weaver/wounds.ts";

/** More slots than this would push the rest of the sheet out of sight. The count beside them still tells. */
const MOST_SLOTS = 30;

export function rowText({
  type,
  chart,
  row,
  location,
}: Pick<WoundData, "type" | "chart" | "row" | "location">): Phrase | null {
  const found = chart && findRow(type, chart, row, location);
  return found ? rowWords(type, chart, found).text : null;
}

function ending(cape: Cape, { endsTurn, healsAt, severity }: WoundData): Phrase {
  if (endsTurn) return say("WEAVER.Sheet.fades", { when: turnsLeft(cape, endsTurn) });
  if (healsAt !== null) return say("WEAVER.Sheet.heals", { time: duration(healsAt - cape.now.time) });
  return say(severity === "critical" ? "WEAVER.Sheet.permanent" : "WEAVER.Sheet.untimed");
}

export function woundView(cape: Cape, { id, name, img, system }: Wound): object {
  const { type, severity, location, side, losses } = system;
  const statuses = cape.conditions
    .filter(({ carrier }) => carrier === id)
    .map((each) => conditionName(cape, each));
  const text = rowText(system);
  return {
    id,
    name,
    img,
    severity,
    kind: words([chartName(type, severity), ...(location ? [placeName({ location, side })] : [])]),
    text: text && words(text),
    effects: [...losses.map(lossName), ...statuses].map(words),
    ends: words(ending(cape, system)),
  };
}

/** The slots of the track, worst wounds first. Those beyond its length are marked as over. */
export function trackView(cape: Cape): object {
  const { capacity, total, severe } = trackOf(cape);
  const filled = SEVERITIES.toReversed().flatMap((severity) =>
    woundsOf(cape)
      .filter(({ system }) => system.severity === severity)
      .flatMap((wound) => Array<Wound>(severity === "critical" ? CRITICAL_WEIGHT : 1).fill(wound)),
  );
  const slots = Array.from({ length: Math.min(MOST_SLOTS, Math.max(capacity, total)) }, (_, index) => {
    const wound = filled[index];
    const severity = wound?.system.severity;
    return {
      severity: severity ?? "empty",
      over: index >= capacity,
      mark: severity && words(say(`WEAVER.Mark.${severity}`)),
      label: wound && severity && words([wound.name, severityName(severity)]),
    };
  });
  const risk = severe >= capacity ? "survival" : total + 1 >= capacity ? "roll" : null;
  return {
    slots,
    count: words(say("WEAVER.Sheet.slots", { total, capacity })),
    risk: risk && words(say(`WEAVER.Sheet.risk.${risk}`)),
  };
}
