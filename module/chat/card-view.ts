import { owns } from "../actions/cast.ts";
import { ruleNamed } from "../actions/registry.ts";
import { mayAnswer, mayTakeOffer, mayUndo } from "../actions/rights.ts";
import type { Card, Part } from "../data/card.ts";
import { words } from "../data/words.ts";
import { art } from "../rules/identity.ts";
import { say } from "../rules/phrase.ts";
import type { Line } from "../rules/procedure.ts";
import type { Title } from "../rules/rule.ts";
import { lineView } from "./line-view.ts";
import { isUnseen, knowsNumbers } from "./secrets.ts";

function promptView(part: Part): object | null {
  const { prompt } = part;
  if (!prompt) return null;
  const options = prompt.options.map(({ value, label }) => ({ value, label: words(label) }));
  return { key: prompt.key, text: words(prompt.text), options: mayAnswer(game.user, part) ? options : null };
}

function partView(card: Card, part: Part, showLines: boolean): object {
  const { user } = game;
  const unseen = card.parts.filter((each) => isUnseen(each, card.scene)).map(({ uuid }) => uuid);
  const isShown = ({ about = part.uuid, privacy, offer }: Line): boolean =>
    !unseen.includes(about) &&
    (privacy !== "secret" || knowsNumbers(about)) &&
    (!offer || (!card.undone && mayTakeOffer(user, part)));
  const lines = showLines ? part.lines.filter(isShown) : [];
  const shown = !unseen.includes(part.uuid);
  return {
    uuid: part.uuid,
    name: shown ? part.name : words(say("WNS.Card.someone")),
    img: shown ? part.img : art("uncertainty"),
    lead: part.lead,
    hidden: part.hidden && user.isGM,
    held: part.stage === "held",
    amended: Object.keys(part.amendment).length > 0,
    mayAmend: user.isGM && !part.lead && !card.undone && Boolean(ruleNamed(card.command.rule).rule.amendable),
    lines: lines.map((line) => lineView(line, knowsNumbers(line.about ?? part.uuid))),
    prompt: promptView(part),
  };
}

function titleView({ text, subtitle, img }: Title): object {
  return { text: words(text), subtitle: subtitle && words(subtitle), img };
}

/** What this user sees of a card. Where the roll was private, that is only the prompts that they owe. */
export function cardView(card: Card, readable: boolean): object {
  const { user } = game;
  const { rule, ruleset } = ruleNamed(card.command.rule);
  const lead = card.parts.find((part) => part.lead);
  const owed = card.parts.filter((part) => mayAnswer(user, part));
  const seen = card.parts.filter((part) => owed.includes(part) || (readable && !isUnseen(part, card.scene)));
  // A defender chooses before seeing the attack roll, or how it went for anyone else.
  const blind = lead !== undefined && !owns(user, lead.uuid) && owed.some(({ prompt }) => prompt?.blind);

  const known = readable && (lead ? seen.includes(lead) : seen.length > 0);
  const unknown = {
    text: say(lead && "part" in rule ? "WNS.Card.somethingAttacks" : "WNS.Card.somethingHappens"),
    img: art("uncertainty"),
  };
  const live = readable && !card.undone;
  return {
    ruleset: ruleset.id,
    title: titleView(known ? card.title : unknown),
    parts: seen.map((part) => partView(card, part, readable && !blind)),
    undone: readable && card.undone,
    skipped: readable && card.skipped > 0 && words(say("WNS.Card.skipped", { count: card.skipped })),
    cutOff: live && card.cutOff,
    noTargets: live && known && "part" in rule && card.command.targets.length === 0,
    buttons: {
      release: live && user.isGM && (card.cutOff || card.parts.some(({ stage }) => stage === "held")),
      answerAll: owed.length > 1,
      addTargets: live && user.isGM && lead !== undefined && "part" in rule,
      undo:
        live &&
        mayUndo(user, card) &&
        card.parts.some((part) => part.changes.length > 0 || part.stage !== "done"),
    },
  };
}
