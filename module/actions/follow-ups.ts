import { CLOCK, type Part } from "../data/card.ts";
import { optional, parse, record, text } from "../rules/arguments.ts";
import { type Change, isCondition } from "../rules/changes.ts";
import { refuse } from "../rules/phrase.ts";
import { TAKEN } from "../rules/procedure.ts";
import { diceOf } from "./adopt.ts";
import { checkCommand, newPart, uuidList } from "./command.ts";
import type { Play } from "./play.ts";
import { ruleNamed } from "./registry.ts";
import { mayAnswer, mayTakeOffer, mayUndo } from "./rights.ts";
import { outstanding } from "./write.ts";

// What can be asked of a card that exists. Each checks its own input and its sender, and marks the parts
// that must run.

function gmOnly({ sender }: Play): void {
  if (!sender.isGM) refuse("WNS.Refusal.gmOnly");
}

function partsFor({ card }: Play, uuid: string | undefined): Part[] {
  return card.parts.filter((part) => uuid === undefined || part.uuid === uuid);
}

/** Without a part, it answers every prompt that the sender may, each in the usual way. */
function answer(play: Play, input: unknown): void {
  const {
    part: uuid,
    key,
    option = "",
  } = parse({ part: optional(text()), key: optional(text()), option: optional(text()) }, input);
  const waiting = partsFor(play, uuid).filter(({ prompt }) => prompt && (key ?? prompt.key) === prompt.key);
  if (!waiting.length) refuse("WNS.Refusal.answered");
  const theirs = waiting.filter((part) => mayAnswer(play.sender, part));
  if (!theirs.length) refuse("WNS.Refusal.notYourAnswer");
  for (const part of theirs) {
    if (option && !part.prompt?.options.some(({ value }) => value === option))
      refuse("WNS.Refusal.noSuchOption");
    play.press(part, option);
  }
}

function takeOffer(play: Play, input: unknown): void {
  const { part: uuid, key } = parse({ part: text(), key: text() }, input);
  const part = partsFor(play, uuid).find(({ lines }) => lines.some(({ offer }) => offer === key));
  if (!part) refuse("WNS.Refusal.answered");
  if (!mayTakeOffer(play.sender, part)) refuse("WNS.Refusal.notYourAnswer");
  part.answers[key] = TAKEN;
  play.restart(part);
}

function addTargets(play: Play, input: unknown): void {
  gmOnly(play);
  const { card } = play;
  if (ruleNamed(card.command.rule).rule.duel) refuse("WNS.Refusal.oneTarget");
  const added = parse({ targets: uuidList }, input).targets.filter(
    (uuid) => !card.command.targets.includes(uuid),
  );
  if (!added.length) refuse("WNS.Refusal.noNewTargets");
  const { targets } = checkCommand({ ...card.command, targets: added }, play.sender);
  card.command.targets = uuidList([...card.command.targets, ...targets], "targets");
  card.parts.push(...targets.map((uuid) => newPart(uuid, false, card.scene)));
}

/** The hit goes to someone else, with the dice that it has. */
function retarget(play: Play, part: Part, uuid: string): Part {
  const { card, ledger, pools, sender } = play;
  if (card.command.targets.includes(uuid)) refuse("WNS.Refusal.noNewTargets");
  checkCommand({ ...card.command, targets: [uuid] }, sender);
  pools.withdraw(part);
  ledger.takeBack(part.uuid, part.changes);
  ledger.noteOwed(play.id, { ...card, parts: [{ ...part, stage: "done" }] });

  const moved = {
    ...newPart(uuid, false, card.scene),
    answers: diceOf(part),
    amendment: { ...part.amendment },
    retargeted: true,
  };
  card.parts[card.parts.indexOf(part)] = moved;
  card.command.targets = card.command.targets.map((each) => (each === part.uuid ? uuid : each));
  return moved;
}

function amend(play: Play, input: unknown): void {
  gmOnly(play);
  const { command } = play.card;
  const { rule } = ruleNamed(command.rule);
  const given = parse({ part: optional(text()), target: optional(text()), changes: record }, input);
  const names = rule.amendable?.map(({ name }) => name) ?? refuse("WNS.Refusal.nothingToAmend");
  const asked = Object.keys(given.changes).filter((name) => given.changes[name] !== undefined);
  if (!(asked.length || given.target) || asked.some((name) => !names.includes(name))) {
    refuse("WNS.Refusal.amendable", { names: [...names, "target"].join(", ") });
  }
  const args = parse(rule.arguments, {
    ...command.args,
    ...Object.fromEntries(asked.map((name) => [name, given.changes[name]])),
  });
  const amendment = Object.fromEntries(Object.entries(args).filter(([name]) => asked.includes(name)));

  const targets = play.card.parts.filter((part) => !part.lead);
  const chosen = targets.filter((part) => (given.part ?? part.uuid) === part.uuid);
  if (!chosen.length) refuse("WNS.Refusal.noTargets");
  if (given.target && chosen.length > 1) refuse("WNS.Refusal.whichTarget");
  for (const old of chosen) {
    const part = given.target ? retarget(play, old, given.target) : old;
    Object.assign(part.amendment, amendment);
    play.restart(part);
  }
  if (chosen.length === targets.length)
    play.retitle({ ...command.args, ...chosen[0]?.amendment, ...amendment });
}

/**
 * Undo never runs the card's rule. It reverses what landed, by difference, so that later hits and edits
 * survive. Where the card had won a pool, the next best lands.
 */
function undo({ id, card, sender, ledger, pools }: Play): void {
  if (!mayUndo(sender, card)) refuse("WNS.Refusal.notYourUndo");
  const { keeps, thread } = ruleNamed(card.command.rule).rule;
  const isKept = (change: Change): boolean => change.op === "edit" && change.path.startsWith(keeps ?? "/");
  const parts = [...(thread?.whole ? card.earlier : []), card].flatMap((step) => step.parts);
  // Of a commit that was cut off, the rest is taken as landed, so that both halves cancel.
  for (const write of card.writes.splice(0)) {
    if (write.uuid !== CLOCK) ledger.enter(write.uuid, outstanding(write));
    else if (outstanding(write).length) card.passed = 0;
    card.interruption = "takenBack";
  }
  for (const part of parts) pools.withdraw(part);
  const skipped = parts.toReversed().flatMap(({ uuid, changes }) =>
    ledger.takeBack(
      uuid,
      changes.filter((each) => !isKept(each)),
    ),
  );
  ledger.passTime(-card.passed);

  const previous = thread?.whole ? undefined : card.earlier.pop();
  if (previous) {
    ledger.noteOwed(id, { ...card, parts: card.parts.map((part) => ({ ...part, stage: "done" })) });
    Object.assign(card, previous);
    return;
  }
  // A status that went with its wound is not worth counting twice.
  card.skipped = skipped.filter(
    (each) => each.op === "edit" || !isCondition(each.entry) || !each.entry.carrier,
  ).length;
  card.undone = true;
  for (const part of card.parts) Object.assign(part, { stage: "done", prompt: null, read: null });
}

/** Lands what a player rolled while no GM was there. */
function release(play: Play): void {
  gmOnly(play);
  for (const part of play.card.parts) if (part.stage === "held") play.restart(part);
}

export const FOLLOW_UPS = { answer, takeOffer, addTargets, amend, undo, release };

export type FollowUp = keyof typeof FOLLOW_UPS;
