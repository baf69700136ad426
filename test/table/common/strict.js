/** Names that promises, serialisers and test matchers try on any object. None is a Foundry member. */
const PROBES = new Set(
  `then toJSON inspect toHTML length nodeType nodeName tagName hasAttribute asymmetricMatch $$typeof
  _isMockFunction __esModule`.split(/\s+/),
);

/** The error for a member that the table, or the version it plays, does not have. */
export const lacks = (member) =>
  new Error(`The practice table has no ${member}: this Foundry version lacks it, or the table does.`);

/** The error for a member that Foundry would still serve, with a warning. */
export const deprecated = (member, advice) =>
  new Error(`${member} is deprecated in this Foundry version. Use ${advice}.`);

/**
 * Wraps a namespace so that reading a missing member throws. Writing and `in` work as usual.
 * `optional` lists, or tests for, the names that may be read while absent.
 */
export function strict(target, name, { optional = [] } = {}) {
  const isOptional = Array.isArray(optional) ? (key) => optional.includes(key) : optional;
  return new Proxy(target, {
    get(object, key, receiver) {
      const isProbe = typeof key === "symbol" || PROBES.has(key) || key.startsWith("@@");
      if (key in object || isProbe || isOptional(key)) return Reflect.get(object, key, receiver);
      throw lacks(`${name}.${key}`);
    },
  });
}

/** Makes reading `target[key]` throw. Assigning to it still works, as it would in Foundry. */
export function forbid(target, key, makeError) {
  Object.defineProperty(target, key, {
    configurable: true,
    get() {
      throw makeError();
    },
    set(value) {
      Object.defineProperty(this, key, { value, configurable: true, enumerable: true, writable: true });
    },
  });
}

/** Forbids each key of `advice`, whose values name the replacements. */
export function deprecate(target, prefix, advice) {
  for (const [key, replacement] of Object.entries(advice)) {
    forbid(target, key, () => deprecated(prefix + key, replacement));
  }
}
