import { getProperty } from "../../common/utils.js";
import { applyVisibility, modeFrom } from "../message-modes.js";
import { parseFormula } from "./parse.js";
import { DiceTerm, OperatorTerm, RollTerm } from "./terms.js";

const renderTemplate = (path, data) => foundry.applications.handlebars.renderTemplate(path, data);

function totalOf(terms) {
  const addends = [0];
  let operator = "+";
  for (const term of terms) {
    if (term instanceof OperatorTerm) operator = term.operator;
    else if (operator === "*") addends.push(addends.pop() * term.total);
    else if (operator === "/") addends.push(addends.pop() / term.total);
    else addends.push(operator === "-" ? -term.total : term.total);
  }
  return addends.reduce((total, addend) => total + addend);
}

function beginEvaluation(roll) {
  if (roll._evaluated)
    throw new Error(`The ${roll.constructor.name} has already been evaluated and is now immutable.`);
  roll._evaluated = true;
}

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";

  _evaluated = false;
  _total = undefined;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = this.constructor.parse(formula, data);
    this.resetFormula();
  }

  static get defaultImplementation() {
    return CONFIG.Dice.rolls[0];
  }

  static create(formula, data, options) {
    return new this.defaultImplementation(formula, data, options);
  }

  static parse(formula, data) {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (reference, path) =>
      String(getProperty(data, path) ?? missing ?? reference),
    );
  }

  static getFormula(terms) {
    return terms.map(({ formula }) => formula).join("");
  }

  static validate(formula) {
    try {
      new Roll(formula).evaluateSync({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  static fromTerms(terms, options = {}) {
    const states = new Set(
      terms.filter((term) => !(term instanceof OperatorTerm)).map((term) => term._evaluated),
    );
    if (states.size > 1) throw new Error("Roll.fromTerms needs terms that are all evaluated, or all not.");
    const roll = Object.assign(new this(this.getFormula(terms), {}, options), { terms });
    return states.has(true) ? Object.assign(roll, { _evaluated: true, _total: roll._evaluateTotal() }) : roll;
  }

  /** Finds the class by name and runs its constructor again, so only `options` and the terms survive. */
  static fromData(data) {
    if (data.class && data.class !== this.name) {
      const Registered =
        CONFIG.Dice.rolls.find(({ name }) => name === data.class) ?? (data.class === "Roll" && Roll);
      if (!Registered) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
      return Registered.fromData(data);
    }
    const roll = new this(data.formula, data.data, data.options);
    roll.terms = data.terms.map((term) => RollTerm.fromData(term));
    return (data.evaluated ?? true) ? Object.assign(roll, { _evaluated: true, _total: data.total }) : roll;
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  toJSON() {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  get formula() {
    return this.constructor.getFormula(this.terms);
  }

  get total() {
    return this._total;
  }

  get result() {
    return this.terms.map(({ total }) => total).join("");
  }

  get dice() {
    return this.terms.flatMap((term) => (term instanceof DiceTerm ? term : (term.dice ?? [])));
  }

  get isDeterministic() {
    return this.terms.every(({ isDeterministic }) => isDeterministic);
  }

  resetFormula() {
    return (this._formula = this.formula);
  }

  clone() {
    return new this.constructor(this._formula, this.data, this.options);
  }

  async evaluate(options = {}) {
    beginEvaluation(this);
    return this._evaluate(options);
  }

  evaluateSync({ strict = true, ...options } = {}) {
    if (strict && !this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    }
    beginEvaluation(this);
    return this._evaluateSync(options);
  }

  async _evaluate(options) {
    return this._evaluateSync(options);
  }

  _evaluateSync(options) {
    for (const term of this.terms) if (!term._evaluated) term.evaluate(options);
    this._total = this._evaluateTotal();
    return this;
  }

  _evaluateTotal() {
    return totalOf(this.terms);
  }

  async roll(options) {
    return this.evaluate(options);
  }

  async reroll(options) {
    return this.clone().evaluate(options);
  }

  async getTooltip() {
    return renderTemplate(this.constructor.TOOLTIP_TEMPLATE, {
      parts: this.dice.map((die) => die.getTooltipData()),
    });
  }

  async _prepareChatRenderContext({ flavor = this.options.flavor, isPrivate = false } = {}) {
    if (isPrivate) return { formula: "???", flavor: null, user: game.userId, tooltip: "", total: "?" };
    const total = Math.round(this.total * 100) / 100;
    return { formula: this._formula, flavor, user: game.userId, tooltip: await this.getTooltip(), total };
  }

  async render({ template = this.constructor.CHAT_TEMPLATE, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    return renderTemplate(template, await this._prepareChatRenderContext(options));
  }

  async toMessage(messageData = {}, { create = true, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    const { documentClass: Message } = CONFIG.ChatMessage;
    const data = applyVisibility(
      { content: String(this.total), ...messageData, rolls: [this] },
      modeFrom(options),
    );
    return create ? Message.create(data) : new Message(data).toObject();
  }
}
