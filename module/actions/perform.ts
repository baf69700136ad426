import type { Audience } from "../compat/index.ts";
import { cardOf } from "../data/card.ts";
import { isTooNew } from "../data/format.ts";
import { oneOf, parse, record, text } from "../rules/arguments.ts";
import { SYSTEM_ID } from "../rules/identity.ts";
import { Refusal, refuse } from "../rules/phrase.ts";
import type { Command } from "../rules/command.ts";
import { copy } from "../rules/subject.ts";
import { adopt } from "./adopt.ts";
import { checkCommand, newCard } from "./command.ts";
import { commitNew, commitTo, commitUnseen, whisperFor } from "./commit.ts";
import { FOLLOW_UPS, type FollowUp } from "./follow-ups.ts";
import { keepAnswer, keptAnswerIn } from "./kept-answers.ts";
import { finish, noted } from "./land.ts";
import { Play } from "./play.ts";
import { ruleNamed } from "./registry.ts";
import { restoreCard } from "./restore.ts";
import { cardToContinue, latestCard, stepOf } from "./threads.ts";

/** The sender picks the id and retries with it. A command's id becomes its card's. */
export type Request = { id: string } & (
  | { kind: "command"; input: { command: Command; audience: Audience; scene: string } }
  | { kind: FollowUp; card: string; input: object }
);

const ID = /^[A-Za-z0-9]{16}$/;
const COMMAND_INPUT = { command: record, audience: oneOf(["public", "gm", "blind", "self"]), scene: text() };

/** The card that a command made or went on. A quiet one may have none. */
export function cardServing(id: string): ChatMessage.Implementation | undefined {
  return game.messages.get(id) ?? latestCard(({ served }) => served.includes(id));
}

async function begin(id: string, input: unknown, sender: User.Implementation): Promise<void> {
  const existing = game.messages.get(id);
  if (existing) return finish(existing);

  const { command: given, audience, scene } = parse(COMMAND_INPUT, input);
  const command = checkCommand(given, sender);
  const { rule } = ruleNamed(command.rule);
  if (rule.thread) await noted();
  if (rule.thread && cardServing(id)) return;
  if (!Hooks.call(`${SYSTEM_ID}.preCommand`, copy(command), sender)) refuse("WNS.Refusal.cancelled");
  const card = newCard(id, command, sender.id ?? "", scene);
  const message = cardToContinue(command, whisperFor(audience, card.sender));
  const before = cardOf(message ?? undefined)?.draft();
  if (before)
    Object.assign(card, { earlier: copy([...before.earlier, stepOf(before)]), served: before.served });

  const play = new Play(message?.id ?? id, card, sender);
  card.passed = sender.isGM ? (rule.takes?.(command.args) ?? 0) : 0;
  play.ledger.passTime(card.passed);
  play.retitle(command.args);
  await play.advance();
  if (rule.quiet && card.parts.every(({ lines, stage }) => stage === "done" && !lines.length))
    await commitUnseen(play, id);
  else if (message && before) await commitTo(message, play, id, before);
  // A GM cannot approve what they cannot read.
  else await commitNew(play, rule.creates ? "public" : audience);
  Hooks.callAll(`${SYSTEM_ID}.command`, command, sender, game.messages.get(play.id) ?? null);
}

type FollowUpRequest = Request & { kind: FollowUp };

/** A kept answer that is no longer wanted, because the GM has answered or undone, goes all the same. */
async function landKeptAnswer(
  message: ChatMessage.Implementation,
  sender: User.Implementation,
): Promise<void> {
  const [kept, { author, id }] = [keptAnswerIn(message), message];
  if (!sender.isGM) refuse("WNS.Refusal.gmOnly");
  try {
    if (kept && author && id)
      await followUp({ id, kind: "answer", card: kept.card, input: kept.input }, author);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  await message.delete();
}

async function cardFor(
  { kind, card, input }: FollowUpRequest,
  sender: User.Implementation,
): Promise<ChatMessage.Implementation> {
  const { part } = record(input, "input");
  if (kind === "answer" && typeof part === "string" && ID.test(card) && !game.messages.has(card))
    await restoreCard(card, part, sender);
  return game.messages.get(card) ?? refuse("WNS.Refusal.noCard");
}

async function followUp(request: FollowUpRequest, sender: User.Implementation): Promise<void> {
  const { id, kind, input } = request;
  const message = await cardFor(request, sender);
  await noted(request.card);
  if (kind === "release" && keptAnswerIn(message)) return landKeptAnswer(message, sender);
  if (isTooNew(message)) refuse("WNS.Migration.tooNew");
  const mayWrite = message.canUserModify(game.user, "update");
  // An undo takes back as much as has landed, so it need not wait for the rest.
  if (mayWrite && kind !== "undo") await finish(message);

  const stored = cardOf(message)?.draft() ?? refuse("WNS.Refusal.noCard");
  if (stored.served.includes(id) || (stored.undone && kind === "release")) return;
  if (stored.undone) refuse("WNS.Refusal.undone");
  const author = message.author ?? refuse("WNS.Refusal.noAuthor");
  const before = game.user.isGM && !author.isGM ? adopt(stored, author) : stored;
  const play = new Play(request.card, copy(before), sender);
  FOLLOW_UPS[kind](play, input);

  if (!mayWrite) {
    if (kind !== "answer") refuse("WNS.Refusal.needsGm");
    const prompts = play.card.parts.flatMap(({ stage, uuid, prompt }) =>
      stage === "due" ? `${uuid}/${prompt?.key}` : [],
    );
    return keepAnswer({ card: request.card, input }, prompts);
  }
  await play.advance();
  await commitTo(message, play, id, before);
  Hooks.callAll(`${SYSTEM_ID}.followUp`, kind, sender, message);
}

/** Carries out a request for the user who sent it. Nothing in the request itself is trusted. */
export async function perform(request: Request, sender: User.Implementation): Promise<void> {
  if (!ID.test(request.id)) refuse("WNS.Refusal.badRequest");
  if (request.kind === "command") return begin(request.id, request.input, sender);
  if (!Object.hasOwn(FOLLOW_UPS, request.kind)) refuse("WNS.Refusal.badRequest");
  return followUp(request, sender);
}
