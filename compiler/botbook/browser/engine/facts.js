// The inputs of a game: what each fact accepts, and the errors for what it does not.

export const LARGEST = Number.MAX_SAFE_INTEGER;
export const LONGEST_LIST = 1000;

/** A wrong value or an unknown name. `fact` is the name at fault. */
export class FactError extends Error {
  /** @param {string} fact @param {string} message */
  constructor(fact, message) {
    super(message);
    this.name = "FactError";
    this.fact = fact;
  }
}

/** A gap in the source, or a stated limit. `where` joins the outcome. */
export class RuleGap extends FactError {
  /** @param {string} fact @param {string} message @param {object} where */
  constructor(fact, message, where = {}) {
    super(fact, message);
    this.where = where;
  }
}

/** @param {number} number */
export function withCommas(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** @param {unknown} value */
function quoted(value) {
  if (Array.isArray(value)) return "that list";
  if (typeof value === "object") return "an object";
  return typeof value === "string" ? `'${value.slice(0, 60)}'` : String(value).slice(0, 60);
}

/** Whether two values that could be JSON are alike. @param {any} a @param {any} b @returns {boolean} */
export function same(a, b) {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

/** The part before the first `sign`, or all of it. @param {string} text @param {string} sign */
export function upTo(text, sign) {
  const at = text.indexOf(sign);
  return at < 0 ? text : text.slice(0, at);
}

/** The part after the first `sign`, or nothing. @param {string} text @param {string} sign */
export function past(text, sign) {
  return text.slice(upTo(text, sign).length + 1);
}

/** The values that a fact, parameter or answer accepts. */
export class Domain {
  /**
   * @param {string} base
   * @param {string} kind
   * @param {string[]} values
   * @param {number | null} low
   * @param {number | null} high
   */
  constructor(base, kind = "", values = [], low = null, high = null) {
    this.base = base;
    this.kind = kind;
    this.values = values;
    this.low = low;
    this.high = high;
    this.isNumber = base !== "flag" && !values.length;
    this.allowed = new Set(values);
  }

  describe() {
    const names = this.values.join(", ");
    if (this.base === "flag") return "yes or no (true or false in Python and JSON)";
    if (this.base === "kind") return `one of: ${names}`;
    if (this.base === "list") return `a list drawn from: ${names}`;
    if (this.base === "order") return `an order that names each of these once: ${names}`;
    if (this.low === null) return "a whole number";
    return `a whole number, ${this.low} ${this.high === null ? "or more" : `to ${this.high}`}`;
  }

  /** @param {any} value */
  accepts(value) {
    if (this.isNumber) return Number.isSafeInteger(value) && this.clamp(value) === value;
    if (this.base === "kind") return this.allowed.has(value);
    if (this.base === "flag") return typeof value === "boolean";
    if (!Array.isArray(value) || ![...value].every((each) => this.allowed.has(each))) return false;
    if (this.base === "list") return value.length <= LONGEST_LIST;
    return value.length === this.values.length && new Set(value).size === value.length;
  }

  /** @param {string} name @param {any} value */
  check(name, value) {
    if (this.accepts(value)) return value;
    if (Array.isArray(value) && value.length > LONGEST_LIST) {
      const most = withCommas(LONGEST_LIST);
      throw new FactError(name, `${name} is longer than the limit of ${most} values`);
    }
    if (this.isNumber && Number.isInteger(value) && Math.abs(value) > LARGEST) {
      throw new FactError(name, `${name} is beyond the limit of ${withCommas(LARGEST)}`);
    }
    throw new FactError(name, `${name} must be ${this.describe()}; it cannot be ${quoted(value)}`);
  }

  /** @param {number} number */
  clamp(number) {
    if (this.low !== null && number < this.low) return this.low;
    return this.high !== null && number > this.high ? this.high : number;
  }

  /** @param {any} type */
  static fromJson(type) {
    return new Domain(type.base, type.kind, type.values, type.min, type.max);
  }

  toJson() {
    return {
      base: this.base,
      ...(this.kind ? { kind: this.kind, values: [...this.values] } : {}),
      ...(this.low === null ? {} : { min: this.low }),
      ...(this.high === null ? {} : { max: this.high }),
      text: this.describe(),
    };
  }
}

/** @param {unknown} name @param {string} what @param {Iterable<string>} known */
export function unknownName(name, what, known) {
  const text = String(name).slice(0, 100);
  const pairs = (/** @type {string} */ word) => [...word].map((_, at) => word.slice(at, at + 2));
  const likeness = (/** @type {string} */ other) =>
    pairs(other).filter((pair) => text.includes(pair)).length / Math.max(text.length, other.length);
  const names = [...known];
  const parts = names.filter((each) => each.startsWith(`${text}.`)).slice(0, 4);
  const near = names.filter((each) => likeness(each) > 0.5);
  const close = parts.length ? parts : near.sort((a, b) => likeness(b) - likeness(a)).slice(0, 1);
  const hint = close.length ? `did you mean ${close.join(", ")}?` : "`botbook list` shows them all";
  return new FactError(String(name), `there is no ${what} ${quoted(name)}; ${hint}`);
}
