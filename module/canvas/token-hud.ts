import { command } from "../actions/send.ts";
import { belongingOf } from "../data/belonging.ts";
import { words } from "../data/words.ts";
import { say } from "../rules/phrase.ts";
import { showOddsOn } from "../sheets/odds-tooltip.ts";
import { isRepeat, press, targetedActors } from "../sheets/press.ts";

/** Puts a token's attacks under its HUD, so that the GM can run a crowd without opening a sheet. */
export function addAttacksToHud(
  { document: token }: { document: TokenDocument.Implementation },
  hud: HTMLElement,
): void {
  const { actor } = token;
  const page = hud.ownerDocument;
  hud.querySelector(".wns-hud")?.remove();
  if (!actor?.isOwner) return;

  const bar = Object.assign(page.createElement("div"), { className: "wns-hud" });
  for (const item of actor.items) {
    const deed = belongingOf(item)?.onUse;
    if (!deed) continue;
    const button = Object.assign(page.createElement("button"), { type: "button" });
    button.append(Object.assign(page.createElement("img"), { src: item.img, alt: "" }));
    button.dataset.tooltipText = words(say("WNS.Hud.attack", { name: item.name }));
    button.setAttribute("aria-label", button.dataset.tooltipText);
    button.addEventListener("click", (event) => {
      if (!isRepeat(event)) void press(() => command(deed, actor, targetedActors()));
    });
    showOddsOn(button, actor, () => deed);
    bar.append(button);
  }
  hud.append(bar);
}

/** Foundry lights a status only for an effect of the actor's own, and a click on an unlit one would add a second. */
export function lightStatuses(
  { document: token }: { document: TokenDocument.Implementation },
  hud: HTMLElement,
): void {
  for (const id of token.actor?.statuses ?? []) {
    hud.querySelector(`[data-status-id=${JSON.stringify(id)}]`)?.classList.add("active");
  }
}
