import { heldCards, resume } from "../actions/resume.ts";
import { words } from "../data/words.ts";
import { say } from "../rules/phrase.ts";
import { press } from "../sheets/press.ts";

let shown: HTMLButtonElement | null = null;

/** Above a GM's chat log, a button for all that was rolled while no GM was there. */
function showWaiting(): void {
  const log = ui.chat.element;
  shown?.remove();
  shown = null;
  const count = heldCards().length;
  if (!count) return;
  const button = Object.assign(log.ownerDocument.createElement("button"), {
    type: "button",
    className: "wns-waiting",
    textContent: words(say("WNS.Card.landAll", { count })),
  });
  button.addEventListener("click", () => {
    button.disabled = true;
    void press(resume).finally(showWaiting);
  });
  log.prepend(button);
  shown = button;
}

export function watchWaiting(): void {
  if (!game.user.isGM) return;
  // A GM's own cards never wait, so the log is searched only when something else has changed.
  const refresh = (message: ChatMessage.Implementation): void => {
    if (!message.author?.isGM || shown) showWaiting();
  };
  for (const event of ["create", "update", "delete"] as const) Hooks.on(`${event}ChatMessage`, refresh);
  Hooks.on("renderChatLog", showWaiting);
  if (ui.chat.rendered) showWaiting();
}
