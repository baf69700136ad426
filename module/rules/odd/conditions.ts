import { type Phrase, say } from "../phrase.ts";
import type { Procedure } from "../procedure.ts";
import { addCondition } from "../subject.ts";
import type { Adventurer, Detail } from "./adventurer.ts";
import { STATUSES, type StatusId } from "./statuses.ts";

interface Cause {
  why?: Phrase;
  /** The scar that carries the status. Without one, the status is the outcome of the whole hit. */
  carrier?: string;
  detail?: Detail;
}

export function* inflict(
  victim: Adventurer,
  status: StatusId,
  { why, carrier, detail = {} }: Cause,
): Procedure {
  addCondition(victim, status, detail, carrier);
  const { words, img } = STATUSES[status];
  yield { text: say(`${words}.name`), why, img, tone: carrier ? "bad" : "dire", heading: !carrier };
}
