import { alwaysOnToken } from "../compat/index.ts";
import { byRule } from "../data/belonging.ts";
import { cardOf, CLOCK, type Write } from "../data/card.ts";
import { characterOf } from "../data/character.ts";
import { words } from "../data/words.ts";
import { type Edit, edited, type Entry, isCondition } from "../rules/changes.ts";
import { SYSTEM_ID } from "../rules/identity.ts";
import { say } from "../rules/phrase.ts";
import type { Belonging, Condition } from "../rules/subject.ts";
import { actorAt } from "./cast.ts";

/** Recovery comes before any new command, so a write is only ever looked for among the latest few. */
const RECEIPTS_KEPT = 20;

type Holder = Actor.Implementation | Item.Implementation;
type Fields = Record<string, unknown>;

function flagged(stored: object | undefined, card: string, flags: Fields = {}): Fields {
  const source = foundry.utils.mergeObject({ flags: { [SYSTEM_ID]: { card } } }, stored ?? {});
  return foundry.utils.mergeObject(source, { flags: { [SYSTEM_ID]: flags } });
}

function effectSource(actor: Actor.Implementation, condition: Condition, card: string): Fields {
  const { id, status, detail, stored } = condition;
  const known = characterOf(actor)?.ruleset.statuses[status];
  if (stored || !known) return flagged(stored, card, { detail });
  return {
    _id: id,
    name: words(say(`${known.words}.name`)),
    img: known.img,
    statuses: [status],
    transfer: true,
    ...alwaysOnToken(),
    ...flagged({ flags: { core: { overlay: known.overlay ?? false } } }, card, { detail }),
  };
}

function itemSource(
  { id, type, name, img, system, stored }: Belonging,
  effects: Fields[],
  card: string,
): Fields {
  const source = flagged(stored, card);
  const others = (source.effects ?? []) as Fields[];
  return { ...source, _id: id, type, name: words(name), img, system, effects: [...others, ...effects] };
}

/** The update for one document, with its receipt. Null if the receipt shows that it has landed. */
function updateFor(
  document: Holder | ActiveEffect.Implementation,
  edits: Edit[],
  receipt: string,
): Fields | null {
  if (!edits.length) return null;
  const source = document.toObject();
  const receiptsPath = `flags.${SYSTEM_ID}.receipts`;
  const receipts = (foundry.utils.getProperty(source, receiptsPath) ?? []) as string[];
  if (receipts.includes(receipt)) return null;

  const update: Fields = { [receiptsPath]: [...receipts, receipt].slice(-RECEIPTS_KEPT) };
  for (const edit of edits) {
    const path = edit.path.replace(/^detail\./, `flags.${SYSTEM_ID}.detail.`);
    update[path] = edited(foundry.utils.getProperty(source, path), edit);
  }
  return { _id: document.id, ...update };
}

interface Batch {
  create: Fields[];
  update: (Fields | null)[];
  remove: string[];
}

function send(holder: Holder, type: "Item" | "ActiveEffect", batch: Batch): Promise<unknown>[] {
  // An item has the same three calls as an actor, and the sources are checked by their schemas.
  const parent = holder as Actor.Implementation;
  const updates = batch.update.filter((update) => update !== null);
  return [
    batch.create.length &&
      parent.createEmbeddedDocuments(type, batch.create as never[], { ...byRule(), keepId: true }),
    updates.length && parent.updateEmbeddedDocuments(type, updates as never[], byRule()),
    batch.remove.length && parent.deleteEmbeddedDocuments(type, batch.remove, byRule()),
  ].filter((call) => call !== 0);
}

/** The clock keeps no receipt. It has not been moved as long as it still shows the old time. */
async function moveClock([change]: Write["changes"]): Promise<void> {
  if (change?.op === "edit" && change.from === game.time.worldTime) {
    await game.time.advance(Number(change.to) - game.time.worldTime);
  }
}

/** The actor becomes the player's character, unless they have one who is alive. */
async function createActor(uuid: string, { source, user }: Required<Write>["create"]): Promise<void> {
  const player = game.users.find(({ id, isGM }) => id === user && !isGM);
  const ownership = player ? { [user]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
  const actor =
    actorAt(uuid) ?? (await Actor.implementation.create({ ...source, ownership } as never, { keepId: true }));
  const vacant = player?.character?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? true;
  if (actor instanceof Actor && vacant) await player?.update({ character: actor.id });
}

/** A card that has been deleted, or that only an absent GM could change, is left as it is. */
async function reviseCard({ card, part }: Required<Write>["revise"]): Promise<void> {
  const message = game.messages.get(card);
  const stored = cardOf(message)?.draft();
  if (!stored || stored.undone || !message?.canUserModify(game.user, "update")) return;
  const parts = stored.parts.map((each) => (each.lead || each.uuid !== part.uuid ? each : part));
  await message.update({ system: { parts } });
}

/** Sends all of one actor's changes at once. What has already landed is left out, so it is safe to repeat. */
export async function write({ uuid, receipt, changes, create, revise }: Write, card: string): Promise<void> {
  if (create) return createActor(uuid, create);
  if (revise) return reviseCard(revise);
  if (uuid === CLOCK) return moveClock(changes);
  const actor = actorAt(uuid);
  if (!actor) return;

  const entries = (op: "add" | "remove"): Entry[] =>
    changes.flatMap((change) => (change.op !== "edit" && change.op === op ? [change.entry] : []));
  const [added, removed] = [entries("add"), entries("remove")];
  const carriedBy = (list: Entry[], carrier: string | null): Condition[] =>
    list.filter(isCondition).filter((condition) => condition.carrier === carrier);
  const edits = changes.filter((change) => change.op === "edit");
  const editsAt = (address: string): Edit[] => edits.filter(({ at }) => at === address);

  const goneItems = removed
    .filter((entry) => !isCondition(entry) && actor.items.has(entry.id))
    .map(({ id }) => id);
  const keptItems = actor.items.filter(({ id }) => !goneItems.includes(id ?? ""));
  const calls = send(actor, "Item", {
    create: added
      .filter((entry): entry is Belonging => !isCondition(entry) && !actor.items.has(entry.id))
      .map((item) =>
        itemSource(
          item,
          carriedBy(added, item.id).map((each) => effectSource(actor, each, card)),
          card,
        ),
      ),
    update: keptItems.map((item) => updateFor(item, editsAt(item.id ?? ""), receipt)),
    remove: goneItems,
  });

  for (const holder of [actor, ...keptItems]) {
    const carrier = holder === actor ? null : holder.id;
    const batch: Batch = {
      create: carriedBy(added, carrier)
        .filter(({ id }) => !holder.effects.has(id))
        .map((condition) => effectSource(actor, condition, card)),
      update: holder.effects.map((effect) =>
        updateFor(effect, editsAt(`${carrier ?? ""}/${effect.id}`), receipt),
      ),
      remove: carriedBy(removed, carrier)
        .map(({ id }) => id)
        .filter((id) => holder.effects.has(id)),
    };
    calls.push(...send(holder, "ActiveEffect", batch));
  }

  const own = updateFor(actor, editsAt(""), receipt);
  if (own) calls.push(actor.update(own));
  const refused = (await Promise.allSettled(calls)).find((call) => call.status === "rejected");
  if (refused) throw refused.reason;
}
