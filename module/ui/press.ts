import { CommandRefused } from "../actions/send.ts";
import { warn } from "../data/words.ts";

/** Runs what a button or a drop asked for, and shows a refusal to the person who asked. */
export async function press(work: () => Promise<unknown> | undefined): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof CommandRefused)) throw error;
    warn(error.message);
  }
}

/** The second half of a double click. It would give the command twice, or answer a prompt that has just come up. */
export function isRepeat(event: MouseEvent): boolean {
  return event.detail > 1;
}
