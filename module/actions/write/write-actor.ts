import { byRule } from "../../data/belonging.ts";
import type { Write } from "../../data/card.ts";
import { characterOf } from "../../data/character.ts";
import { addressOf, type Change, type Edit, edited, type Entry, isCondition } from "../../rules/changes.ts";
import { SYSTEM_ID } from "../../rules/identity.ts";
import type { Belonging, Condition } from "../../rules/subject.ts";
import { effectSource, type Fields, itemSource } from "./sources.ts";

/** Recovery comes before any new command, so a write is only ever looked for among the latest few. */
const RECEIPTS_KEPT = 20;
const RECEIPTS = `flags.${SYSTEM_ID}.receipts`;

type Holder = Actor.Implementation | Item.Implementation;
type Written = Holder | ActiveEffect.Implementation;

function documentAt(actor: Actor.Implementation, address: string): Written | undefined {
  const [item = "", effect] = address.split("/");
  const holder = item ? actor.items.get(item) : actor;
  return effect ? holder?.effects.get(effect) : holder;
}

function receiptsOf(document: Written): string[] {
  const receipts = foundry.utils.getProperty(document, RECEIPTS);
  return Array.isArray(receipts) ? receipts.map(String) : [];
}

/** The changes of a write that the actor does not show yet, and could still take. */
export function unlanded(actor: Actor.Implementation, { receipt, changes }: Write): Change[] {
  const isThere = (address: string): boolean => documentAt(actor, address) !== undefined;
  const isComing = (id: string): boolean => changes.some((each) => each.op === "add" && each.entry.id === id);
  return changes.filter((change) => {
    if (change.op === "edit") {
      const document = documentAt(actor, change.at);
      return document !== undefined && !receiptsOf(document).includes(receipt);
    }
    const { op, entry } = change;
    if (op === "remove") return isThere(addressOf(entry));
    const carrier = isCondition(entry) && entry.carrier;
    return !isThere(addressOf(entry)) && (!carrier || isThere(carrier) || isComing(carrier));
  });
}

/** A number's change and its receipt are one update, so neither can land without the other. */
function updateFor(document: Written, edits: Edit[], receipt: string): Fields[] {
  if (!edits.length) return [];
  // Taking a write back tears up its receipt, so that the request can be given again.
  const requestOf = (each: string): string | undefined => each.split("/")[0];
  const others = receiptsOf(document).filter((each) => requestOf(each) !== requestOf(receipt));
  const update: Fields = { _id: document.id, [RECEIPTS]: [...others, receipt].slice(-RECEIPTS_KEPT) };
  for (const edit of edits) {
    const path = edit.path.replace(/^detail\./, `flags.${SYSTEM_ID}.detail.`);
    update[path] = edited(foundry.utils.getProperty(document._source, path), edit);
  }
  return [update];
}

interface Batch {
  create: Fields[];
  update: Fields[];
  remove: string[];
}

function send(
  holder: Holder,
  type: "Item" | "ActiveEffect",
  { create, update, remove }: Batch,
): Promise<unknown>[] {
  // An item has the same three calls as an actor, and the sources are checked by their schemas.
  const parent = holder as Actor.Implementation;
  return [
    create.length && parent.createEmbeddedDocuments(type, create as never[], { ...byRule(), keepId: true }),
    update.length && parent.updateEmbeddedDocuments(type, update as never[], byRule()),
    remove.length && parent.deleteEmbeddedDocuments(type, remove, byRule()),
  ].filter((call) => call !== 0);
}

/** Sends all of one actor's changes at once. What has already landed is left out, so it is safe to repeat. */
export function writeActor(actor: Actor.Implementation, write: Write, card: string): Promise<unknown>[] {
  const changes = unlanded(actor, write);
  const entries = (op: "add" | "remove"): Entry[] =>
    changes.flatMap((change) => (change.op !== "edit" && change.op === op ? [change.entry] : []));
  const [added, removed] = [entries("add"), entries("remove")];
  const itemsIn = (list: Entry[]): Belonging[] =>
    list.filter((entry): entry is Belonging => !isCondition(entry));
  const carriedBy = (list: Entry[], carrier: string | null): Condition[] =>
    list.filter(isCondition).filter((condition) => condition.carrier === carrier);
  const statuses = characterOf(actor)?.ruleset.statuses ?? {};
  const newEffects = (carrier: string | null): Fields[] =>
    carriedBy(added, carrier).map((condition) => effectSource(condition, statuses[condition.status], card));
  const edits = changes.filter((change) => change.op === "edit");
  const updateAt = (document: Written, address: string): Fields[] =>
    updateFor(
      document,
      edits.filter(({ at }) => at === address),
      write.receipt,
    );

  const gone = itemsIn(removed).map(({ id }) => id);
  const kept = actor.items.filter(({ id }) => !gone.includes(id ?? ""));
  return [
    ...send(actor, "Item", {
      create: itemsIn(added).map((item) => itemSource(item, newEffects(item.id), card)),
      update: kept.flatMap((item) => updateAt(item, item.id ?? "")),
      remove: gone,
    }),
    ...[actor, ...kept].flatMap((holder) => {
      const carrier = holder === actor ? null : holder.id;
      return send(holder, "ActiveEffect", {
        create: newEffects(carrier),
        update: holder.effects.contents.flatMap((effect) =>
          updateAt(effect, `${carrier ?? ""}/${effect.id}`),
        ),
        remove: carriedBy(removed, carrier).map(({ id }) => id),
      });
    }),
    ...updateAt(actor, "").map((update) => actor.update(update)),
  ];
}
