import { attack, type AttackArgs } from "../../rules/weaver/commands/attack.ts";
import { check, type CheckArgs } from "../../rules/weaver/commands/check.ts";
import { wound, type WoundArgs } from "../../rules/weaver/commands/wound.ts";
import { command, type Sent } from "../send.ts";

type Cape = Actor.Implementation;

export const WEAVER_API = {
  check: (actor: Cape, args: CheckArgs): Sent => command({ rule: check.id, args }, actor),
  attack: (attacker: Cape, targets: Cape[], args: AttackArgs): Sent =>
    command({ rule: attack.id, args }, attacker, targets),
  wound: (actor: Cape, args: WoundArgs): Sent => command({ rule: wound.id, args }, null, [actor]),
};
