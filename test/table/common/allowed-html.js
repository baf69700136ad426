// The everyday part of Foundry's ALLOWED_HTML_TAGS, ALLOWED_HTML_ATTRIBUTES and ALLOWED_URL_SCHEMES.
const words = (text) => text.split(/\s+/);

export const ALLOWED_TAGS =
  words(`a abbr article aside b blockquote br button caption cite code col colgroup dd
  del details div dl dt em fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins kbd
  label legend li main mark menu meter nav ol optgroup option output p pre progress q s section select small span
  strong sub summary sup table tbody td textarea tfoot th thead time tr u ul enriched-content prose-mirror`);

export const ALLOWED_ATTRIBUTES = {
  "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role lang autofocus"),
  a: words("href name target rel"),
  button: words("disabled name type value"),
  details: ["open"],
  "enriched-content": ["enricher"],
  fieldset: ["disabled"],
  img: words("src alt width height"),
  input: words("checked disabled name value placeholder type list min max size step readonly required"),
  label: ["for"],
  meter: words("value min max"),
  optgroup: words("disabled label"),
  option: words("disabled selected label value"),
  output: words("for name"),
  progress: words("value max"),
  "prose-mirror": words("disabled name value toggled"),
  select: words("name disabled multiple size required"),
  td: words("colspan rowspan"),
  textarea: words("rows cols disabled name placeholder readonly required"),
  th: words("colspan rowspan scope"),
};

export const ALLOWED_SCHEMES = words("http https data mailto");
