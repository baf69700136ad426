import { cardOf, CLOCK, type Write } from "../data/card.ts";
import { characterOf } from "../data/character.ts";
import { readSubject } from "../data/subject.ts";
import { addressOf, apply, type Change, diff, type Entry, reverse } from "../rules/changes.ts";
import { SYSTEM_ID } from "../rules/identity.ts";
import type { Subject } from "../rules/subject.ts";
import { actorAt } from "./cast.ts";

/** The actors of one request, as they will stand once it lands. Each is read once and written once. */
export class Ledger {
  readonly #actors = new Map<string, { read: Subject; now: Subject }>();
  #passed = 0;

  /** Moves the world clock. Subjects that are read from now on see the new time. */
  passTime(seconds: number): void {
    this.#passed += seconds;
  }

  /** Null if the actor has been deleted. */
  subject(uuid: string): Subject | null {
    if (!this.#actors.has(uuid)) {
      const character = characterOf(actorAt(uuid));
      if (!character) return null;
      const read = readSubject(character);
      read.now.time += this.#passed;
      this.#actors.set(uuid, { read, now: read });
    }
    return this.#actors.get(uuid)?.now ?? null;
  }

  /** Returns the changes that no longer had anything to act on. */
  enter(uuid: string, changes: Change[]): Change[] {
    const entry = this.subject(uuid) && this.#actors.get(uuid);
    if (!entry) return changes;
    const { subject, skipped } = apply(entry.now, changes);
    entry.now = subject;
    return skipped;
  }

  /** Takes changes back by difference. Returns those that it had to leave. */
  takeBack(uuid: string, changes: Change[]): Change[] {
    const reversed = reverse(changes);
    const stayGone = reversed.filter((change) => change.op === "add" && wasTakenBack(change.entry));
    const rest = reversed.filter((change) => !stayGone.includes(change));
    return [...stayGone, ...this.enter(uuid, rest)];
  }

  writes(receipt: string): Write[] {
    const writes = [...this.#actors].map(([uuid, { read, now }]) => ({
      uuid,
      receipt,
      changes: diff(read, now),
    }));
    if (this.#passed) {
      const from = game.time.worldTime;
      writes.push({
        uuid: CLOCK,
        receipt,
        changes: [{ op: "edit", at: "", path: "", from, to: from + this.#passed }],
      });
    }
    return writes.filter(({ changes }) => changes.length > 0);
  }
}

/** Whether the card that made this entry has since been undone, or amended so that it no longer does. */
function wasTakenBack(entry: Entry): boolean {
  const origin = foundry.utils.getProperty(entry.stored ?? {}, `flags.${SYSTEM_ID}.card`);
  const card = typeof origin === "string" ? cardOf(game.messages.get(origin)) : null;
  if (!card) return false;
  const makesIt = (change: Change): boolean =>
    change.op === "add" && addressOf(change.entry) === addressOf(entry);
  return (
    card.undone ||
    ![...card.earlier, card].flatMap(({ parts }) => parts).some(({ changes }) => changes.some(makesIt))
  );
}
