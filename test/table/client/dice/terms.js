// `foundry.dice.terms`. A term evaluates synchronously, since the table never waits for typed-in dice.
import { lacks } from "../../common/strict.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const activeValues = (results) => results.filter(({ active }) => active).map(({ result }) => result);

/** Applies k, kh and kl. Among equal results, the earlier are discarded first. */
function keep(results, modifiers) {
  for (const modifier of modifiers) {
    const [matched, side, count] = /^k([hl]?)(\d*)$/i.exec(modifier) ?? [];
    if (!matched) throw lacks(`dice modifier "${modifier}"`);
    const sign = side.toLowerCase() === "l" ? -1 : 1;
    const worstFirst = results.filter(({ active }) => active).sort((a, b) => sign * (a.result - b.result));
    const surplus = Math.max(worstFirst.length - Number(count || 1), 0);
    for (const result of worstFirst.slice(0, surplus))
      Object.assign(result, { active: false, discarded: true });
  }
}

export class RollTerm {
  static SERIALIZE_ATTRIBUTES = [];

  constructor({ options = {} } = {}) {
    this.options = options;
    this._evaluated = false;
  }

  static fromData(data) {
    const Term =
      CONFIG.Dice.termTypes[data.class] ?? CONFIG.Dice.types.find(({ name }) => name === data.class);
    if (!Term) throw lacks(`roll term ${data.class}`);
    return Object.assign(new Term(data), { _evaluated: data.evaluated ?? true });
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get formula() {
    return this.expression + (this.flavor && `[${this.flavor}]`);
  }

  get isDeterministic() {
    return true;
  }

  evaluate(options = {}) {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
    this._evaluate(options);
    return this;
  }

  _evaluate() {}

  toJSON() {
    const attributes = this.constructor.SERIALIZE_ATTRIBUTES.map((key) => [key, this[key]]);
    return {
      class: this.constructor.name,
      options: this.options,
      evaluated: this._evaluated,
      ...Object.fromEntries(attributes),
    };
  }
}

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];

  constructor({ number, options }) {
    super({ options });
    this.number = Number(number);
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];

  constructor({ operator, options }) {
    super({ options });
    this.operator = operator;
    this._evaluated = true;
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.expression;
  }
}

export class DiceTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options } = {}) {
    super({ options });
    Object.assign(this, { number, faces, modifiers, results });
    this._evaluated = results.length > 0;
  }

  get denomination() {
    return `d${this.faces}`;
  }

  get expression() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get isDeterministic() {
    return false;
  }

  get values() {
    return activeValues(this.results);
  }

  get total() {
    return this._evaluated ? sum(this.values) : undefined;
  }

  mapRandomFace(uniform) {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace() {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  _evaluate({ minimize, maximize }) {
    if (this.number > 999) throw new Error("You may not roll more than 999 dice in one term.");
    while (this.results.length < this.number) {
      this.results.push({ result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true });
    }
    keep(this.results, this.modifiers);
  }

  getResultCSS({ result, discarded }) {
    const extreme = !discarded && ((result === 1 && "min") || (result === this.faces && "max"));
    return ["die", this.denomination, discarded && "discarded", extreme].filter(Boolean);
  }

  getTooltipData() {
    const rolls = this.results.map((entry) => ({
      result: entry.result,
      classes: this.getResultCSS(entry).join(" "),
    }));
    return { formula: this.expression, total: this.total, faces: this.faces, flavor: this.flavor, rolls };
  }
}

export class Die extends DiceTerm {
  static DENOMINATION = "d";
}

/** An inner roll arrives as a Roll, as its stored data, or as a formula still to be parsed. */
function innerRoll(given, formula) {
  const { Roll } = foundry.dice;
  if (!given) return new Roll(formula);
  return given instanceof Roll ? given : Roll.fromData(given);
}

export class ParentheticalTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term", "roll"];

  constructor({ term, roll, options }) {
    super({ options });
    this.roll = innerRoll(roll, term);
    this.term = this.roll.formula;
  }

  get expression() {
    return `(${this.term})`;
  }

  get dice() {
    return this.roll.dice;
  }

  get isDeterministic() {
    return this.roll.isDeterministic;
  }

  get total() {
    return this.roll.total;
  }

  _evaluate(options) {
    this.roll.evaluateSync({ ...options, strict: false });
  }
}

export class PoolTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["terms", "modifiers", "rolls", "results"];

  constructor({ terms = [], modifiers = [], rolls = [], results = [], options }) {
    super({ options });
    Object.assign(this, { modifiers, results });
    this.rolls = terms.map((formula, index) => innerRoll(rolls[index], formula));
    this.terms = this.rolls.map(({ formula }) => formula);
  }

  get expression() {
    return `{${this.terms.join(",")}}${this.modifiers.join("")}`;
  }

  get dice() {
    return this.rolls.flatMap(({ dice }) => dice);
  }

  get isDeterministic() {
    return this.rolls.every(({ isDeterministic }) => isDeterministic);
  }

  get values() {
    return activeValues(this.results);
  }

  get total() {
    return this._evaluated ? sum(this.values) : undefined;
  }

  _evaluate(options) {
    this.results = this.rolls.map((roll) => ({
      result: roll.evaluateSync({ ...options, strict: false }).total,
      active: true,
    }));
    keep(this.results, this.modifiers);
  }
}
