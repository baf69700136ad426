import type { AttackArgs } from "../../rules/weaver/attack.ts";
import { attack } from "../../rules/weaver/commands/attack.ts";
import { heal, recover, repair, treat } from "../../rules/weaver/commands/care.ts";
import { check, type CheckArgs } from "../../rules/weaver/commands/check.ts";
import { cure, type CureArgs } from "../../rules/weaver/commands/cure.ts";
import { grab, grapple, type GrappleArgs } from "../../rules/weaver/commands/grapple.ts";
import { surprise } from "../../rules/weaver/commands/turn.ts";
import { fall, wound, type WoundArgs } from "../../rules/weaver/commands/wound.ts";
import { EXTRA_LINES } from "../../rules/weaver/extra-lines.ts";
import { type Created, createFromText } from "../paste.ts";
import { command, type Sent } from "../send.ts";

type Cape = Actor.Implementation;

/** A call for a rule that befalls one actor. */
function befalling<Args extends object>({ id }: { id: string }): (actor: Cape, args: Args) => Sent {
  return (actor, args) => command({ rule: id, args }, null, [actor]);
}

export const WEAVER_API = {
  check: (actor: Cape, args: CheckArgs): Sent => command({ rule: check.id, args }, actor),
  attack: (attacker: Cape, targets: Cape[], args: AttackArgs): Sent =>
    command({ rule: attack.id, args }, attacker, targets),
  createExtras: (text: string): Created => createFromText(text, EXTRA_LINES),
  grab: (actor: Cape, target: Cape, args: { modifier?: number } = {}): Sent =>
    command({ rule: grab.id, args }, actor, [target]),
  grapple: (actor: Cape, opponent: Cape, args: GrappleArgs): Sent =>
    command({ rule: grapple.id, args }, actor, [opponent]),
  surprise: (actors: Cape[]): Sent => command({ rule: surprise.id, args: {} }, null, actors),
  wound: befalling<WoundArgs>(wound),
  fall: befalling<{ storeys: number }>(fall),
  cure: befalling<CureArgs>(cure),
  treat: befalling<{ item: string; days?: number }>(treat),
  heal: befalling<{ item: string }>(heal),
  repair: befalling<{ item?: string }>(repair),
  recover: befalling<object>(recover),
};
