import { words } from "../data/words.ts";
import { type Phrase, say } from "../rules/phrase.ts";
import type { Status } from "../rules/subject.ts";
import type { ActionView } from "./actions.ts";

export interface StatusView {
  name: string;
  text: string;
  img: string;
  /** Where it comes from, and when it ends. */
  note: string;
  /** Its cures. */
  actions: ActionView[];
}

export function statusView(
  status: Status,
  name: Phrase | null,
  notes: (Phrase | string | undefined)[],
  actions: ActionView[] = [],
): StatusView {
  return {
    name: words(name ?? say(`${status.words}.name`)),
    text: words(say(`${status.words}.text`)),
    img: status.img,
    actions,
    note: notes.flatMap((note) => (note ? words(note) : [])).join(" · "),
  };
}
