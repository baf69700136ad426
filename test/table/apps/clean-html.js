import { parseHTML } from "./dom.js";

const ACTIVE_ELEMENTS = "script, style, link, meta, base, svg, math, iframe, object, embed, template";

const isActive = ({ name, value }) =>
  name.startsWith("on") || /^javascript:/i.test(value.replace(/[^!-~]/g, ""));

/** Parse HTML without what Foundry strips from dialogs, notifications and tooltips: code, styles and SVG. */
export function parseCleanHTML(html) {
  const content = parseHTML(html);
  for (const element of content.querySelectorAll(ACTIVE_ELEMENTS)) element.remove();
  for (const element of content.querySelectorAll("*")) {
    for (const { name } of [...element.attributes].filter(isActive)) element.removeAttribute(name);
  }
  return content;
}
