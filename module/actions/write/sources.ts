import { alwaysOnToken } from "../../compat/index.ts";
import { words } from "../../data/words.ts";
import { SYSTEM_ID } from "../../rules/identity.ts";
import { say } from "../../rules/phrase.ts";
import type { Belonging, Condition, Status } from "../../rules/subject.ts";

// The rules' items and conditions as Foundry's source data. Each remembers the card that made it.

export type Fields = Record<string, unknown>;

function flagged(stored: object | undefined, card: string, flags: Fields = {}): Fields {
  const source = foundry.utils.mergeObject({ flags: { [SYSTEM_ID]: { card } } }, stored ?? {});
  return foundry.utils.mergeObject(source, { flags: { [SYSTEM_ID]: flags } });
}

export function effectSource(
  { id, status, detail, stored }: Condition,
  known: Status | undefined,
  card: string,
): Fields {
  if (stored || !known) return { ...flagged(stored, card, { detail }), _id: id };
  return {
    _id: id,
    name: words(say(`${known.words}.name`)),
    img: known.img,
    statuses: [status],
    transfer: true,
    ...alwaysOnToken(),
    ...flagged({ flags: { core: { overlay: known.overlay ?? false } } }, card, { detail }),
  };
}

export function itemSource(
  { id, type, name, img, system, stored }: Belonging,
  effects: Fields[],
  card: string,
): Fields {
  const source = flagged(stored, card);
  const others = (source.effects ?? []) as Fields[];
  return { ...source, _id: id, type, name: words(name), img, system, effects: [...others, ...effects] };
}
