import { integer } from "../../arguments.ts";
import { say } from "../../phrase.ts";
import type { Rule } from "../../rule.ts";
import type { Adventurer } from "../adventurer.ts";
import { scarRow, SCARS, takeScar } from "../scars.ts";

export const scar: Rule<Adventurer, { number: number }> = {
  id: "odd.scar",
  arguments: { number: integer(1, SCARS.length) },
  title: ({ number }) => ({ text: say("ODD.Scar.title"), img: scarRow(number).img }),
  part: (victim, { number }) => takeScar(victim, number),
};
