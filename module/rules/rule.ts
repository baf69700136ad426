import type { Arguments } from "./arguments.ts";
import type { Phrase } from "./phrase.ts";
import type { Procedure } from "./procedure.ts";
import type { Status, Subject } from "./subject.ts";

export interface Title {
  text: Phrase;
  subtitle?: Phrase;
  img: string;
}

/** An argument that the GM may change on a finished card: one of a list, or else a number. */
export interface Amendable {
  name: string;
  label: Phrase;
  options?: { value: string | number; label: Phrase }[];
}

/**
 * What one command does. The actor who takes the action runs `lead`, then each target runs `part` with
 * the lead's result. A check has only a lead, and a wound that nobody dealt has only parts.
 */
export interface Rule<S extends Subject = Subject, Args extends object = object, Lead = unknown> {
  id: string;
  arguments: Arguments<Args>;
  amendable?: Amendable[];
  /** Whom a player may name as a target. The default is only those whom they own. */
  reach?: "anyone" | "gmOnly";
  title(args: Args, actor: S | null): Title;
  lead?(actor: S, args: Args, targets: readonly S[]): Procedure<Lead>;
  part?(target: S, args: Args, lead: Lead, index: number): Procedure;
}

export interface Ruleset {
  id: string;
  name: Phrase;
  rules: Rule[];
  statuses: Record<string, Status>;
}

/** A rule to run and who is in it, by UUID. */
export interface Command {
  rule: string;
  actor: string | null;
  targets: string[];
  args: object;
}
