/** Adds the members that Foundry adds to the language's own classes, as far as the table has them. */
export function extendPrimitives() {
  const extend = (target, members) => {
    for (const [key, value] of Object.entries(members)) {
      Object.defineProperty(target, key, { value, configurable: true, writable: true });
    }
  };
  extend(Math, { clamp: (value, min, max) => Math.min(Math.max(value, min), max) });
  extend(Number, {
    isNumeric: (value) => ["number", "string"].includes(typeof value) && value !== "" && !isNaN(value),
  });
  extend(Number.prototype, {
    signedString() {
      return (this < 0 ? "−" : "+") + Math.abs(this);
    },
  });
  extend(String.prototype, {
    capitalize() {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
  });
  extend(Set.prototype, {
    first() {
      return this.values().next().value;
    },
    find(test) {
      return [...this].find(test);
    },
    some(test) {
      return [...this].some(test);
    },
    every(test) {
      return [...this].every(test);
    },
    filter(test) {
      return new Set([...this].filter(test));
    },
    map(transform) {
      return new Set([...this].map(transform));
    },
  });
}
