import type { Field } from "../../rules/command.ts";
import { say } from "../../rules/phrase.ts";
import type { AttackArgs } from "../../rules/weaver/commands/attack.ts";
import { DEFENCES, LOCATIONS, SEVERITIES, STATS, TYPES } from "../../rules/weaver/terms.ts";
import { optionsFrom } from "../controls.ts";

export const STAT_OPTIONS = optionsFrom(STATS, "WEAVER.Stat");
export const TYPE_OPTIONS = optionsFrom(TYPES, "WEAVER.Type");
export const SEVERITY_OPTIONS = optionsFrom(SEVERITIES, "WEAVER.Severity");
export const LOCATION_OPTIONS = optionsFrom(LOCATIONS, "WEAVER.Location");
export const DEFENCE_OPTIONS = DEFENCES.map((value) => ({
  value,
  label: say(`WEAVER.Defence.${value}.only`),
}));

function control(name: string, rest: Partial<Field>): Field {
  return { name, label: say(`WEAVER.Field.${name}`), ...rest };
}

export function checkOptions(): Field[] {
  return [
    control("modifier", { value: 0 }),
    control("target", { hint: say("WEAVER.Field.targetHint") }),
    control("trivial", { value: false, hint: say("WEAVER.Field.trivialHint") }),
  ];
}

export function attackOptions(args: AttackArgs): Field[] {
  return [
    control("stat", { value: args.stat, options: STAT_OPTIONS }),
    control("modifier", { value: args.modifier }),
    control("type", { value: args.type, options: TYPE_OPTIONS }),
    control("severity", { value: args.severity, options: SEVERITY_OPTIONS }),
    control("penetration", { value: args.penetration }),
    control("location", { options: LOCATION_OPTIONS, blank: say("WEAVER.Field.rolled") }),
    control("defence", {
      value: args.defence,
      options: DEFENCE_OPTIONS,
      blank: say("WEAVER.Defence.either"),
    }),
    control("covered", { value: false, hint: say("WEAVER.Field.coveredHint") }),
    control("unaware", { value: false }),
  ];
}
