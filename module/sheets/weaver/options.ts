import type { Field } from "../../rules/command.ts";
import { say, signed } from "../../rules/phrase.ts";
import { has } from "../../rules/subject.ts";
import type { AttackArgs } from "../../rules/weaver/attack.ts";
import type { Cape } from "../../rules/weaver/cape.ts";
import { DEFENCE_OPTIONS } from "../../rules/weaver/defence.ts";
import { type Effort, hindrances, type Switch } from "../../rules/weaver/hindrances.ts";
import { painFrom } from "../../rules/weaver/pain.ts";
import { skillField } from "../../rules/weaver/skills/skill.ts";
import { LOCATIONS, SEVERITIES, type Stat, STATS, TYPES } from "../../rules/weaver/terms.ts";
import { optionsFrom } from "../../ui/controls.ts";

export const STAT_OPTIONS = optionsFrom(STATS, "WEAVER.Stat");
export const TYPE_OPTIONS = optionsFrom(TYPES, "WEAVER.Type");
export const SEVERITY_OPTIONS = optionsFrom(SEVERITIES, "WEAVER.Severity");
export const LOCATION_OPTIONS = optionsFrom(LOCATIONS, "WEAVER.LocationChoice");

function field(name: string, rest: Partial<Field>): Field {
  return { name, label: say(`WEAVER.Field.${name}`), ...rest };
}

function box(name: Switch, hint: Field["hint"], value = true): Field {
  return { name: `apply.${name}`, label: say(`WEAVER.Switch.${name}`), hint, value };
}

function aimBoxes(cape: Cape, ...statuses: ("blinded" | "confused")[]): Field[] {
  return statuses
    .filter((status) => has(cape, status))
    .map((status) => box(status, say("WEAVER.Switch.aimHint")));
}

/** A box for each thing that bears on this roll, ticked if it would apply. */
function switchesFor(cape: Cape, effort: Effort): Field[] {
  const penalties = hindrances(cape, effort).map(({ name, value }) =>
    box(name, say("WNS.Card.verbatim", { text: signed(value) })),
  );
  const inPain = painFrom(cape, { ...effort, apply: { pain: true } });
  return [
    ...penalties,
    ...(inPain ? [box("pain", say("WEAVER.Switch.painHint"), Boolean(painFrom(cape, effort)))] : []),
  ];
}

export function checkOptions(cape: Cape, stat: Stat, skill?: string): Field[] {
  return [
    ...skillField(cape, [stat], skill),
    field("modifier", { value: 0 }),
    field("target", { hint: say("WEAVER.Field.targetHint") }),
    field("trivial", { value: false, hint: say("WEAVER.Field.trivialHint") }),
    ...switchesFor(cape, { stat, purpose: "check" }),
  ];
}

export function grabOptions(cape: Cape): Field[] {
  return [
    field("modifier", { value: 0 }),
    ...aimBoxes(cape, "confused"),
    ...switchesFor(cape, { stat: "brawn", purpose: "attack", apply: { dualWielding: false } }),
  ];
}

export function attackOptions(cape: Cape, args: AttackArgs): Field[] {
  return [
    field("stat", { value: args.stat, options: STAT_OPTIONS }),
    field("modifier", { value: args.modifier }),
    ...skillField(cape, STATS, args.skill),
    field("type", { value: args.type, options: TYPE_OPTIONS }),
    field("severity", { value: args.severity, options: SEVERITY_OPTIONS }),
    field("penetration", { value: args.penetration }),
    field("location", {
      label: say("WEAVER.Field.calledShot"),
      options: LOCATION_OPTIONS,
      blank: say("WEAVER.Field.rolled"),
    }),
    field("defence", { value: args.defence, options: DEFENCE_OPTIONS, blank: say("WEAVER.Defence.either") }),
    field("ranged", { value: args.ranged ?? false }),
    field("covered", { value: false, hint: say("WEAVER.Field.coveredHint") }),
    field("unaware", { value: false }),
    ...aimBoxes(cape, "blinded", "confused"),
    ...switchesFor(cape, { stat: args.stat, purpose: "attack", item: args.item }),
  ];
}
