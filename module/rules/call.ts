import type { Field } from "./command.ts";
import type { Rule, Ruleset } from "./rule.ts";
import type { Subject } from "./subject.ts";

/** The rule by which a GM asks several characters for one roll. It brings the fields of its form. */
export interface Call<S extends Subject = Subject, Args extends object = object> extends Rule<S, Args> {
  reach: "gmOnly";
  asks: Field[];
}

export function callOf({ rules }: Ruleset): Call | undefined {
  return rules.find((rule): rule is Call => "asks" in rule);
}
