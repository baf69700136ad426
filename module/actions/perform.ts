import type { Audience } from "../compat/index.ts";
import { type Card, cardOf } from "../data/card.ts";
import { oneOf, parse, record, text } from "../rules/arguments.ts";
import { derivedId } from "../rules/identity.ts";
import { refuse, say } from "../rules/phrase.ts";
import type { Command } from "../rules/command.ts";
import { adopt } from "./adopt.ts";
import { checkCommand, newPart } from "./command.ts";
import { commitNew, commitTo, commitUnseen, land, whisperFor } from "./commit.ts";
import { FOLLOW_UPS, type FollowUp } from "./follow-ups.ts";
import { Play } from "./play.ts";
import { ruleNamed } from "./registry.ts";
import { cardToContinue, stepOf, threadOf } from "./threads.ts";

/** The sender picks the id and retries with it. A command's id becomes its card's. */
export type Request = { id: string } & (
  | { kind: "command"; input: { command: Command; audience: Audience; scene: string } }
  | { kind: FollowUp; card: string; input: object }
);

const COMMAND_INPUT = { command: record, audience: oneOf(["public", "gm", "blind", "self"]), scene: text() };

function newCard(id: string, command: Command, sender: string, scene: string): Card {
  const actor = ruleNamed(command.rule).rule.creates ? `Actor.${derivedId(id)}` : command.actor;
  const lead = actor ? [newPart(actor, true, scene)] : [];
  return {
    command,
    title: { text: say(""), img: "" },
    sender,
    parts: [...lead, ...command.targets.map((uuid) => newPart(uuid, false, scene))],
    thread: threadOf(command),
    earlier: [],
    passed: 0,
    scene,
    writes: [],
    cutOff: false,
    undone: false,
    skipped: 0,
    served: [],
  };
}

/** The card that a command made or went on. A quiet one may have none. */
export function cardServing(id: string): ChatMessage.Implementation | undefined {
  return (
    game.messages.get(id) ?? game.messages.contents.findLast((each) => cardOf(each)?.served.includes(id))
  );
}

async function begin(id: string, input: unknown, sender: User.Implementation): Promise<void> {
  const existing = game.messages.get(id);
  if (existing) return finish(existing);

  const { command: given, audience, scene } = parse(COMMAND_INPUT, input);
  const command = checkCommand(given, sender);
  const { rule } = ruleNamed(command.rule);
  if (rule.thread && cardServing(id)) return;
  const card = newCard(id, command, sender.id ?? "", scene);
  const message = cardToContinue(command, whisperFor(audience, card.sender));
  const before = cardOf(message ?? undefined)?.draft();
  if (before) Object.assign(card, { earlier: [...before.earlier, stepOf(before)], served: before.served });

  const play = new Play(message?.id ?? id, card, sender);
  card.passed = sender.isGM ? (rule.takes?.(command.args) ?? 0) : 0;
  play.ledger.passTime(card.passed);
  play.retitle(command.args);
  await play.advance();
  if (rule.quiet && card.parts.every(({ lines, stage }) => stage === "done" && !lines.length))
    await commitUnseen(play, id);
  else if (message) await commitTo(message, play, id);
  // A GM cannot approve what they cannot read.
  else await commitNew(play, rule.creates ? "public" : audience);
}

/** A player's card is not trusted to say what should be written, so only its author finishes it. */
export async function finish(message: ChatMessage.Implementation): Promise<void> {
  if (message.isAuthor || (game.user.isGM && message.author?.isGM)) await land(message);
}

async function followUp(request: Request & { kind: FollowUp }, sender: User.Implementation): Promise<void> {
  const message = game.messages.get(request.card);
  const model = cardOf(message);
  if (!message || !model) refuse("WNS.Refusal.noCard");
  if (!message.canUserModify(game.user, "update")) refuse("WNS.Refusal.needsGm");

  await finish(message);
  const stored = (cardOf(message) ?? model).draft();
  if (stored.served.includes(request.id)) return;
  if (stored.undone && request.kind !== "release") refuse("WNS.Refusal.undone");
  if (stored.undone) return;

  const author = message.author ?? refuse("WNS.Refusal.noAuthor");
  const play = new Play(
    request.card,
    game.user.isGM && !author.isGM ? adopt(stored, author) : stored,
    sender,
  );
  FOLLOW_UPS[request.kind](play, request.input);
  await play.advance();
  await commitTo(message, play, request.id);
}

/** Carries out a request for the user who sent it. Nothing in the request itself is trusted. */
export async function perform(request: Request, sender: User.Implementation): Promise<void> {
  if (!/^[A-Za-z0-9]{16}$/.test(request.id)) refuse("WNS.Refusal.badRequest");
  if (request.kind === "command") return begin(request.id, request.input, sender);
  if (!Object.hasOwn(FOLLOW_UPS, request.kind)) refuse("WNS.Refusal.badRequest");
  return followUp(request, sender);
}
