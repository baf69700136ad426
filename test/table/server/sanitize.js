import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../common/allowed-html.js";
import { isPlainObject } from "../common/utils.js";

const OPTIONS = {
  allowedTags: ALLOWED_TAGS,
  allowedAttributes: ALLOWED_ATTRIBUTES,
  allowedSchemes: ALLOWED_SCHEMES,
};

/** Sanitises the text at a dotted path, in place. `*` stands for every key. */
export function sanitizeAt(data, path) {
  if (!isPlainObject(data) && !Array.isArray(data)) return;
  const [head, ...rest] = path.split(".");
  for (const key of head === "*" ? Object.keys(data) : [head]) {
    if (rest.length) sanitizeAt(data[key], rest.join("."));
    else if (typeof data[key] === "string") data[key] = sanitizeHtml(data[key], OPTIONS);
  }
}
