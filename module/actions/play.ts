import type { Card, Part } from "../data/card.ts";
import { hasPlayerPresent } from "../data/subject.ts";
import { throwWithFoundry } from "../dice/throw.ts";
import { apply, diff } from "../rules/changes.ts";
import { say } from "../rules/phrase.ts";
import { type Answer, GM, type Procedure, type Prompt } from "../rules/procedure.ts";
import { type OpenQuestion, type Outcome, replay } from "../rules/replay.ts";
import { copy, type Subject } from "../rules/subject.ts";
import { actorAt, owns } from "./cast.ts";
import { newPart } from "./command.ts";
import { Ledger } from "./ledger.ts";
import { ruleNamed } from "./registry.ts";

function waitsForAPerson({ by, patient }: Prompt, part: Part): boolean {
  const actor = actorAt(by ?? part.uuid);
  return by === GM || (actor !== null && (patient ? actor.hasPlayerOwner : hasPlayerPresent(actor)));
}

/** One request at work on one card. It runs rules and gathers dice and changes, and writes nothing. */
export class Play {
  readonly ledger = new Ledger();
  readonly rolls: Roll[] = [];
  /** The parts whose prompt has just been pressed. */
  readonly #pressed = new Map<Part, string>();

  constructor(
    readonly id: string,
    readonly card: Card,
    readonly sender: User.Implementation,
  ) {}

  /** Answers the part's prompt, and goes on from where it stopped. */
  press(part: Part, option: string): void {
    this.#pressed.set(part, option);
    part.stage = "due";
  }

  /** Runs the part afresh on the actor as they stand now. Its dice are kept. */
  restart(part: Part): void {
    part.read = null;
    part.stage = "due";
  }

  retitle(args: object): void {
    const { rule, actor } = this.card.command;
    this.card.title = ruleNamed(rule).rule.title(args, actor ? this.ledger.subject(actor) : null);
  }

  /** Runs every part that is due, until each is done or has to wait. */
  async advance(): Promise<void> {
    const { command, parts } = this.card;
    const { rule } = ruleNamed(command.rule);
    const lead = parts.find((part) => part.lead);
    const targets = parts.filter((part) => !part.lead);

    if (lead?.stage === "due") {
      await this.#run(lead, targets, (actor, others) => rule.lead?.(actor, command.args, others));
    }
    if (lead?.result === null) return;
    this.#redirect(rule.redirect?.(lead?.result));

    for (const [index, part] of this.card.parts.filter((each) => !each.lead).entries()) {
      if (part.stage !== "due") continue;
      const args = { ...command.args, ...part.amendment };
      await this.#run(part, [], (target) => rule.part?.(target, args, lead?.result, index));
    }
  }

  #redirect(uuids: string[] | undefined): void {
    const { card } = this;
    if (!uuids || card.parts.some(({ lead, stage }) => !lead && stage !== "due")) return;
    const partFor = (uuid: string): Part =>
      card.parts.find((part) => !part.lead && part.uuid === uuid) ?? newPart(uuid, false, card.scene);
    card.parts = [...card.parts.filter(({ lead }) => lead), ...uuids.map(partFor)];
    card.command.targets = uuids;
  }

  async #run(
    part: Part,
    others: Part[],
    begin: (subject: Subject, others: Subject[]) => Procedure<unknown> | undefined,
  ): Promise<void> {
    const { ledger } = this;
    const mayWrite = owns(game.user, part.uuid);
    // A part that is going on keeps what it has landed. One that starts over takes it back first.
    const { catchesUp } = ruleNamed(this.card.command.rule).rule;
    const kept = catchesUp && this.#pressed.has(part) ? { ...part } : { changes: [], lines: [] };
    if (!part.read) {
      if (!kept.changes.length) ledger.takeBack(part.uuid, part.changes);
      part.changes = [];
    }
    const read = part.read ?? [part, ...others].flatMap(({ uuid }) => ledger.subject(uuid) ?? []);
    const [before, ...rest] = read;
    const subject = before?.uuid === part.uuid && {
      ...copy(before),
      resumed: kept.lines.length + kept.changes.length > 0,
      seed: [this.id, this.card.earlier.length, part.uuid, part.lead].join(),
    };
    const procedure = subject && ledger.subject(part.uuid) && begin(subject, copy(rest));
    if (!before || !subject || !procedure) {
      const lines = [{ text: say("WNS.Card.gone"), tone: "warning" }] as const;
      Object.assign(part, { stage: "done", prompt: null, read: null, lines });
      return;
    }

    const outcome = await this.#answer(part, procedure);
    part.answers = outcome.answers;
    if (!mayWrite) {
      part.stage = "held";
      return;
    }
    ledger.enter(part.uuid, diff(apply(before, part.changes).subject, subject));
    part.changes = [...kept.changes, ...diff(before, subject)];
    part.lines = [...kept.lines, ...outcome.lines];
    part.prompt = outcome.waiting;
    part.stage = outcome.waiting ? "waiting" : "done";
    part.read = outcome.waiting && part.changes.length && !catchesUp ? read : null;
    part.result = outcome.result ?? (outcome.waiting ? null : true);
  }

  async #answer(part: Part, procedure: Procedure<unknown>): Promise<Outcome<unknown>> {
    const run = replay(procedure, part.answers);
    let step = run.next();
    while (!step.done) step = run.next(await this.#reply(part, step.value));
    return step.value;
  }

  /** Undefined leaves the question on the card, for the player who owes it. */
  async #reply(part: Part, question: OpenQuestion): Promise<Answer | undefined> {
    const { prompt, key } = question;
    const pressed = part.prompt?.key === key ? this.#pressed.get(part) : undefined;
    if (prompt && pressed === undefined && waitsForAPerson(prompt, part)) return undefined;
    if (question.ask === "choice") {
      return question.prompt.options.find(({ value }) => value === pressed)?.value ?? question.usual;
    }
    // Foundry may ask for dice to be typed in, which only makes sense of the person who asked for them.
    const { roll, faces } = await throwWithFoundry(question.throw, this.sender.isSelf);
    this.rolls.push(roll);
    return faces;
  }
}
