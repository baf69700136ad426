// Brings a drawing in line with a fresh one, and leaves what has not changed in the page. The morphing libraries
// match by id and move nodes about, which would take the caret from a field.

/** Two nodes are the same thing in two drawings if they agree on these. So a button never turns into another. */
const NAMING = ["name", "data-item-id", "data-action", "data-index", "data-key"];

function identity(node: Node): string {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  return node.nodeName + NAMING.map((name) => (node as Element).getAttribute(name)).join();
}

function lineage(node: Node | null | undefined, root: Node): Node[] {
  return node && node !== root ? [node, ...lineage(node.parentNode, root)] : [];
}

function patchAttributes(old: Element, fresh: Element): void {
  for (const { name, value } of fresh.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
}

/** The nodes of both drawings that must be paired, whatever has come or gone beside them, and the key of each pair. */
type Pins = Map<Node, string>;

function keyedFrom(first: ChildNode | null, pinned: Pins): { node: ChildNode; key: string }[] {
  const keyed = [];
  for (let node = first; node; node = node.nextSibling)
    keyed.push({ node, key: pinned.get(node) ?? identity(node) });
  return keyed;
}

function patchChildren(old: Node, fresh: Node, pinned: Pins): void {
  let [oldRest, freshRest] = [old.firstChild, fresh.firstChild];
  while (oldRest && freshRest?.isEqualNode(oldRest))
    [oldRest, freshRest] = [oldRest.nextSibling, freshRest.nextSibling];
  const [had, wanted] = [keyedFrom(oldRest, pinned).reverse(), keyedFrom(freshRest, pinned)];
  const lastWanted = new Map(wanted.map(({ key }, index) => [key, index]));

  for (const [index, { node, key }] of wanted.entries()) {
    // An element that is wanted further on stays for its turn, unless it is in the way of a pinned one.
    const stays = (other: string): boolean =>
      other === key || (!pinned.has(node) && other !== "#text" && (lastWanted.get(other) ?? -1) > index);
    let next = had.pop();
    while (next && !stays(next.key)) {
      next.node.remove();
      next = had.pop();
    }
    if (next?.key === key) {
      patchNode(next.node, node, pinned);
    } else {
      old.insertBefore(node, next?.node ?? null);
      if (next) had.push(next);
    }
  }
  for (const { node } of had) node.remove();
}

function patchNode(old: ChildNode, fresh: ChildNode, pinned: Pins): void {
  if (old.isEqualNode(fresh)) return;
  // A custom element, such as Foundry's editor, has made its own insides.
  const opaque = old.nodeType !== Node.ELEMENT_NODE || old.nodeName.includes("-");
  if (opaque) return pinned.has(old) ? undefined : old.replaceWith(fresh);
  patchAttributes(old as Element, fresh as Element);
  patchChildren(old, fresh, pinned);
}

/** None of `fields` leaves the page while the fresh drawing has one of its name, so its caret and its text stand. */
export function patch(old: HTMLElement, fresh: HTMLElement, fields: Iterable<Element> = []): void {
  const pinned: Pins = new Map();
  for (const field of fields) {
    const selector = `${field.localName}[name="${field.getAttribute("name")}"]`;
    const [olds, news] = [lineage(field, old), lineage(fresh.querySelector(selector), fresh)];
    if (olds.length === news.length) for (const node of [...olds, ...news]) pinned.set(node, selector);
  }
  patchNode(old, fresh, pinned);
}
