// Links such as [[/check brawn]], in any text that Foundry enriches.
import { command, explained } from "../actions/send.ts";
import { words } from "../data/words.ts";
import { text as textArgument } from "../rules/arguments.ts";
import { SYSTEM_ID } from "../rules/identity.ts";
import { type Call, type Link, wordsOfLink } from "../rules/links.ts";
import { Refusal, refuse, say } from "../rules/phrase.ts";
import type { Ruleset } from "../rules/rule.ts";
import { element } from "../ui/dom.ts";
import { isRepeat, press } from "../ui/press.ts";
import { takers } from "../ui/selection.ts";

const LONGEST = 200;

const known = new Map<string, { link: Link; ruleset: Ruleset }>();

export function addLinks(ruleset: Ruleset, links: Link[]): void {
  for (const link of links) known.set(link.verb, { link, ruleset });
}

/** `text` is what stands between the brackets, without its slash. */
export function readLink(text: unknown): Call & { ruleset: Ruleset; icon: string } {
  const [verb = "", ...rest] = wordsOfLink(textArgument(2 * LONGEST)(text, "link"));
  const { link, ruleset } = known.get(verb.toLowerCase()) ?? refuse("WNS.Link.unknownWord", { word: verb });
  return { ...link.read(rest), ruleset, icon: link.icon };
}

/** Each of them rolls a check or a save on a card of their own. A harm falls on them all on one card. */
export function followLink(text: string, actors?: Actor.Implementation[]): Promise<void> {
  return explained(async () => {
    const { rule, args, ruleset } = readLink(text);
    const deed = { rule: rule.id, args };
    const all = actors ?? takers(ruleset);
    if (rule.lead) for (const actor of all) await command(deed, actor);
    else await command(deed, null, all);
  });
}

function icon(name: string): HTMLElement {
  return Object.assign(element("i", `fa-solid fa-${name}`), { inert: true });
}

/** An anchor, because a sheet that cannot be edited disables its buttons. */
function anchor(
  className: string,
  data: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElement {
  const made = Object.assign(element("a", className, ...children), { tabIndex: 0 });
  made.setAttribute("role", "button");
  Object.assign(made.dataset, data);
  return made;
}

function enrich([whole, text = "", custom]: RegExpMatchArray): HTMLElement {
  try {
    const { rule, label, icon: name } = readLink(text);
    // The tooltip always says what a link really does, whatever its author has called it.
    const tooltipText = words(say(rule.lead ? "WNS.Link.rollHint" : "WNS.Link.dealHint", { label }));
    const link = anchor("follow", { wnsFollow: text, tooltipText }, icon(name), custom ?? words(label));
    if (!rule.lead || !game.user.isGM) return element("span", "wns-link", link);
    const hint = words(say("WNS.Link.call", { label }));
    const call = anchor("call", { wnsCall: text, tooltipText: hint }, icon("comment"));
    call.setAttribute("aria-label", hint);
    return element("span", "wns-link", link, call);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const cause = words(say("WNS.Link.broken", { link: whole, cause: error.phrase }));
    return element("span", "wns-link broken", icon("link-slash"), cause);
  }
}

function callFor(text: string): Promise<unknown> {
  const content = `<p>${foundry.utils.escapeHTML(words(say("WNS.Link.called", { link: `[[/${text}]]` })))}</p>`;
  return ChatMessage.implementation.create({ content });
}

/** Enriched text passes through a string, so a link keeps only its own words, and they are read afresh. */
function listen(content: HTMLElement): void {
  for (const link of content.querySelectorAll<HTMLElement>(".wns-link > a")) {
    const { wnsFollow = "", wnsCall } = link.dataset;
    // Assigned and not added, since this runs again whenever the element is put back on the page.
    link.onclick = (event) => {
      if (!isRepeat(event)) void press(() => (wnsCall ? callFor(wnsCall) : followLink(wnsFollow)));
    };
    link.onkeydown = (event) => {
      if (event.repeat || (event.key !== "Enter" && event.key !== " ")) return;
      event.preventDefault();
      event.stopPropagation();
      link.click();
    };
  }
}

export function registerEnricher(): void {
  const verbs = [...known.keys()].join("|");
  const source = String.raw`\[\[/((?:${verbs})(?:\s[^[\]]{0,${LONGEST}})?)\]\](?:\{([^{}]{1,${LONGEST}})\})?`;
  const enricher = { id: SYSTEM_ID, pattern: new RegExp(source, "gi"), enricher: enrich, onRender: listen };
  CONFIG.TextEditor.enrichers.push(enricher);
}
