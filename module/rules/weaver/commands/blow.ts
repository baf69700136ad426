import { type Arguments, flag, integer, oneOf, optional } from "../../arguments.ts";
import { say } from "../../phrase.ts";
import type { Field } from "../../command.ts";
import type { Blow } from "../hit.ts";
import { ADDED_STATUSES } from "../statuses.ts";
import {
  locationArgument,
  LOCATIONS,
  SEVERITIES,
  severityArgument,
  severityName,
  SIDES,
  statArgument,
  TYPES,
} from "../terms.ts";

/** What an attack and a dropped wound both say about their blow. */
export type BlowArgs = Omit<Blow, "attacker" | "offBalance" | "margin" | "opportunity" | "own">;

export const BLOW_ARGUMENTS: Arguments<BlowArgs> = {
  type: oneOf(TYPES),
  severity: severityArgument,
  location: optional(locationArgument),
  side: optional(oneOf(SIDES)),
  row: optional(integer(1, 4)),
  chart: optional(oneOf([...SEVERITIES, "none"], { minor: "lesser" })),
  covered: flag,
  penetration: optional(integer(0)),
  damaging: flag,
  headshot: optional(integer(-100, 100)),
  ignoreArmor: flag,
  terrain: optional(oneOf(TYPES)),
  status: optional(oneOf(ADDED_STATUSES)),
  statusTurns: optional(integer(1)),
  lossStat: optional(statArgument),
  lossAmount: optional(integer(1)),
};

export const BLOW_AMENDABLE: Field[] = [
  {
    name: "severity",
    label: say("WEAVER.Field.severity"),
    options: SEVERITIES.map((value) => ({ value, label: severityName(value) })),
  },
  {
    name: "location",
    label: say("WEAVER.Field.location"),
    options: LOCATIONS.map((value) => ({ value, label: say(`WEAVER.LocationChoice.${value}`) })),
  },
  {
    name: "row",
    label: say("WEAVER.Field.row"),
    options: [1, 2, 3, 4].map((value) => ({ value, label: say("WEAVER.Chart.row", { row: value }) })),
  },
  {
    name: "terrain",
    label: say("WEAVER.Field.terrain"),
    options: TYPES.map((value) => ({ value, label: say(`WEAVER.Type.${value}`) })),
  },
];
