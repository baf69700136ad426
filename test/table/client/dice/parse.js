import { NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm } from "./terms.js";

const modifiersIn = (text) => text.match(/[a-z]+[^a-z]*/gi) ?? [];

/** Splits the bracketed group that opens `text` at its top-level commas, and tells how long it is. */
function readGroup(text) {
  const parts = [];
  let [depth, start] = [0, 1];
  for (const { 0: mark, index } of text.matchAll(/\[[^\]]*\]|[(){},]/g)) {
    if (mark === "(" || mark === "{") depth++;
    if (mark === ")" || mark === "}") depth--;
    if (depth === 0 || (depth === 1 && mark === ",")) {
      parts.push(text.slice(start, index));
      start = index + 1;
    }
    if (depth === 0) return { parts, length: start };
  }
  return null;
}

/** Reads a formula into a flat list of terms, with operators between them. */
export function parseFormula(formula) {
  let rest = formula.trim();
  const take = (pattern) => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  };
  const fail = () => {
    throw new SyntaxError(`The practice table cannot read the formula "${formula}" at "${rest}".`);
  };

  function operand() {
    const dice = take(/^(\d*)d(\d+)([a-z][a-z\d<>=]*)?/i);
    if (dice) {
      const [, number, faces, modifiers = ""] = dice;
      return new CONFIG.Dice.terms.d({
        number: Number(number || 1),
        faces: Number(faces),
        modifiers: modifiersIn(modifiers),
      });
    }
    const number = take(/^\d+(\.\d+)?/);
    if (number) return new NumericTerm({ number: number[0] });
    const [opening] = rest;
    const { parts, length } = (/^[({]/.test(rest) && readGroup(rest)) || fail();
    rest = rest.slice(length);
    const [modifiers] = take(opening === "{" ? /^[a-z\d]*/i : /^/);
    if (opening === "{") return new PoolTerm({ terms: parts, modifiers: modifiersIn(modifiers) });
    return new ParentheticalTerm({ term: parts.join(",") });
  }

  const terms = [];
  while (rest) {
    const product = terms.length ? take(/^[*/]/)?.[0] : undefined;
    const [signs] = take(/^[-+\s]*/);
    const negative = signs.split("-").length % 2 === 0;
    if (terms.length && !product && !signs) fail();
    const term = operand();
    const flavor = take(/^\[([^\]]*)\]/)?.[1];
    if (flavor) term.options.flavor = flavor;
    if (terms.length) terms.push(new OperatorTerm({ operator: product ?? (negative ? "-" : "+") }));
    // A sign with nothing to subtract from belongs to its operand.
    if (!negative || (terms.length && !product)) terms.push(term);
    else if (term instanceof NumericTerm) terms.push(Object.assign(term, { number: -term.number }));
    else terms.push(new ParentheticalTerm({ term: `-1 * ${term.formula}` }));
  }
  return terms;
}
