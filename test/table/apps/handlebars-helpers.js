import { formGroup, formInput, selectOptions } from "./form-fields.js";
import { Handlebars } from "./templates.js";

const markup = (elements) =>
  new Handlebars.SafeString(
    [elements]
      .flat()
      .map((element) => element.outerHTML)
      .join(""),
  );

/** Handlebars appends its own options to a helper's arguments. */
const operands = (args) => args.slice(0, -1);

export const helpers = {
  localize(key, { hash }) {
    const id = key instanceof Handlebars.SafeString ? key.toString() : key;
    return Object.keys(hash).length ? game.i18n.format(id, hash) : game.i18n.localize(id);
  },
  numberFormat(value, { hash: { decimals = 0, sign = false } }) {
    const number = Number.parseFloat(value);
    return (sign && number >= 0 ? "+" : "") + number.toFixed(decimals);
  },
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  // Foundry marks the result as safe, so it is neither escaped nor equal to a plain string.
  concat: (...args) => new Handlebars.SafeString(operands(args).join("")),
  ifThen: (test, ifTrue, ifFalse) => (test ? ifTrue : ifFalse),
  object: ({ hash }) => hash,
  selectOptions: (choices, { hash }) => markup(selectOptions(choices, hash)),
  formInput: (field, { hash }) => markup(formInput(field, hash)),
  formGroup: (field, { hash }) => markup(formGroup(field, hash)),
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  and: (...args) => operands(args).every(Boolean),
  or: (...args) => operands(args).some(Boolean),
  not: (value) => !value,
};
