import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../common/allowed-html.js";

function isAllowed(tag, { name, value }) {
  const allowed = [...ALLOWED_ATTRIBUTES["*"], ...(ALLOWED_ATTRIBUTES[tag] ?? [])];
  if (!allowed.includes(name.replace(/^(data|aria)-.*/, "$1-*"))) return false;
  if (name !== "href" && name !== "src") return true;
  return ALLOWED_SCHEMES.includes(URL.parse(value, location.origin)?.protocol.slice(0, -1));
}

/** `foundry.utils.cleanHTML`: the server's allow list, applied in the browser. */
export function cleanHTML(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const element of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    for (const attribute of [...element.attributes]) {
      if (!isAllowed(element.localName, attribute)) element.removeAttributeNode(attribute);
    }
  }
  return template.innerHTML;
}
