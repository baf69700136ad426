import { type Phrase, say } from "../phrase.ts";
import type { Procedure } from "../procedure.ts";
import { addCondition, conditionsOf, has } from "../subject.ts";
import type { Cape, CapeCondition, Detail } from "./cape.ts";
import { STATUSES, type StatusId } from "./statuses.ts";
import { placeName } from "./terms.ts";

/** The number of the turn that ends after this many more of the cape's own. */
export function afterTurns(cape: Cape, turns: number): number {
  return cape.system.turn.count + turns;
}

/** The status by name, with the part or the item that it concerns. */
export function conditionName(cape: Cape, { status, detail }: CapeCondition): Phrase {
  const name = say(`${STATUSES[status].words}.name`);
  const what =
    (detail.place && placeName(detail.place)) ??
    (detail.scope && say(`WEAVER.Condition.${detail.scope}`)) ??
    (detail.needs && say("WEAVER.Roll.needs", { target: detail.needs })) ??
    cape.items.find(({ id }) => id === detail.item)?.name;
  return what ? say("WEAVER.Condition.of", { name, what }) : name;
}

export function turnsLeft(cape: Cape, endsTurn: number): Phrase {
  const count = endsTurn - cape.system.turn.count;
  return count > 0 ? say("WEAVER.Timer.turns", { count }) : say("WEAVER.Timer.thisTurn");
}

export function* inflict(
  cape: Cape,
  status: StatusId,
  detail: Detail = {},
  carrier: string | null = null,
): Procedure {
  const condition = addCondition(cape, status, detail, carrier);
  if (status === "confused") cape.system.lastConfusedAt = cape.now.time;
  const out = status === "dead" || status === "unconscious" || status === "dying";
  yield {
    text: conditionName(cape, condition),
    numbers: detail.endsTurn ? turnsLeft(cape, detail.endsTurn) : undefined,
    img: STATUSES[status].img,
    tone: out || status === "deathSentence" ? "dire" : undefined,
    heading: out,
  };
}

/** A helpless character makes no defence. */
export function isHelpless(cape: Cape): boolean {
  return (
    has(cape, "dead", "dying", "unconscious") ||
    conditionsOf(cape, "deathSentence").some(({ detail }) => !detail.limited)
  );
}
