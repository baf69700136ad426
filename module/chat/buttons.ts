import { cardServing } from "../actions/request/perform.ts";
import { ruleNamed } from "../actions/registry.ts";
import { followUp } from "../actions/send.ts";
import { cardOf } from "../data/card.ts";
import { characterOf } from "../data/character.ts";
import type { Action } from "../rules/command.ts";
import { derivedId } from "../rules/identity.ts";
import { say } from "../rules/phrase.ts";
import { type Actions, takeAction } from "../ui/actions.ts";
import { ask } from "../ui/controls.ts";
import { isRepeat, press } from "../ui/press.ts";
import { selectedActors, targetedActors } from "../ui/selection.ts";
import { privateAudience } from "./secrets.ts";

type Button = (message: ChatMessage.Implementation, data: DOMStringMap) => Promise<unknown>;

async function amend(message: ChatMessage.Implementation, { part }: DOMStringMap): Promise<void> {
  const { rule: id = "", targets = [] } = cardOf(message)?.command ?? {};
  const { rule, ruleset } = ruleNamed(id);
  const others = (game.scenes.viewed?.tokens.contents ?? []).flatMap(({ actor, name }) =>
    actor && characterOf(actor)?.ruleset === ruleset && !targets.includes(actor.uuid)
      ? { value: actor.uuid, label: say("WNS.Card.verbatim", { text: name }) }
      : [],
  );
  const fields = [
    ...(rule.amendable ?? []),
    { name: "target", label: say("WNS.Card.target"), options: others },
  ];
  const controls = fields.map((field) => ({ ...field, blank: say("WNS.Card.unchanged") }));
  const { target, ...changes } =
    (await ask(say("WNS.Card.amendTitle"), say("WNS.Card.amend"), controls)) ?? {};
  if (target || Object.keys(changes).length) await followUp(message, "amend", { part, target, changes });
}

/** Takes the tokens that the GM has targeted, or else those that are selected. */
function addTargets(message: ChatMessage.Implementation): Promise<unknown> {
  const targeted = targetedActors();
  const attacker = cardOf(message)?.command.actor;
  const actors = targeted.length ? targeted : selectedActors().filter(({ uuid }) => uuid !== attacker);
  return followUp(message, "addTargets", { targets: actors.map(({ uuid }) => uuid) });
}

const BUTTONS: Record<string, Button> = {
  answer: (message, { part, key, option }) => followUp(message, "answer", { part, key, option }),
  takeOffer: (message, { part, key }) => followUp(message, "takeOffer", { part, key }),
  release: (message) => followUp(message, "release"),
  undo: (message) => followUp(message, "undo"),
  addTargets,
  amend,
};

/** Two presses of one button on a card as it stands are one command, unless the first has been undone. */
function act(
  message: ChatMessage.Implementation,
  action: Action | undefined,
  event: MouseEvent,
): Promise<unknown> | undefined {
  const id = derivedId(cardOf(message)?.served.at(-1) ?? "", JSON.stringify(action?.command));
  return (
    action &&
    takeAction(action, event, cardOf(cardServing(id))?.undone ? undefined : id, privateAudience(message))
  );
}

export function listenToButtons(
  message: ChatMessage.Implementation,
  card: HTMLElement,
  actions: Actions,
): void {
  for (const button of card.querySelectorAll<HTMLButtonElement>("button[data-press]")) {
    button.addEventListener("click", (event) => {
      if (isRepeat(event)) return;
      const { dataset } = button;
      button.disabled = true;
      void press(() =>
        dataset.index
          ? act(message, actions.at(dataset.index), event)
          : BUTTONS[dataset.press ?? ""]?.(message, dataset),
      ).finally(() => {
        button.disabled = false;
      });
    });
  }
}
