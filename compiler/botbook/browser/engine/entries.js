// What a generated module says about its game, beside the code that decides.

/** @import { Domain } from "./facts.js" */

/**
 * @typedef {(g: any) => any} Reader
 * @typedef {[string, number] | null} Price
 * @typedef {{ values: string[], labels: Record<string, string> }} Kind
 * @typedef {ReturnType<typeof $fact>} Fact
 * @typedef {ReturnType<typeof $entry>} Entry
 * @typedef {ReturnType<typeof $favor>} Favor
 * @typedef {ReturnType<typeof $purse>} Purse
 * @typedef {{
 *   game: string, version: string, currency: string, chooser: string, windows: string[],
 *   kinds: Record<string, Kind>, facts: Map<string, Fact>, options: Map<string, any>,
 *   entries: Map<string, Entry>, favors: Map<string, Favor>, purse: Purse | null,
 *   members: Map<string, (g: any) => string[]>,
 * }} Rules
 */

/** @type {never[]} */
export const NONE = [];

/**
 * @param {Domain} domain @param {string} name @param {string} question
 * @param {{
 *   readings?: string[], derive?: Reader, asksSources?: boolean, usual?: Reader, unless?: Reader,
 *   usualWords?: string[], isLasting?: boolean,
 * }} more
 */
export function $fact(domain, name, question, more = {}) {
  const {
    readings = NONE,
    usualWords = NONE,
    derive,
    asksSources,
    usual,
    unless,
    isLasting,
  } = more;
  return {
    domain,
    name,
    question,
    readings,
    derive,
    asksSources,
    usual,
    unless,
    usualWords,
    isLasting,
  };
}

/**
 * A rule, table or term that can be asked.
 * @param {string} kind @param {string} title @param {string} source
 * @param {(g: any, ...args: any[]) => any} code
 * @param {{
 *   params?: [string, Fact][], domain?: Domain, readings?: string[], asks?: string[],
 *   when?: (g: any, ...args: any[]) => boolean, standing?: string[], isPrivate?: boolean,
 *   reads?: string,
 * }} more
 */
export function $entry(kind, title, source, code, more = {}) {
  const { params = NONE, readings = NONE, asks = NONE, standing = NONE } = more;
  const { domain, when, isPrivate, reads } = more;
  return {
    kind,
    title,
    source,
    code,
    params,
    domain,
    readings,
    when,
    asks,
    standing,
    isPrivate,
    reads,
  };
}

/**
 * Its functions read the rule's own names, and `buyer`, from the position as `@name`.
 * @param {string} title @param {string} effect @param {string} rule @param {string} source
 * @param {string[]} windows @param {(g: any) => Price} price
 * @param {{
 *   conditions?: [Reader, string][], context?: [Reader, string][], forced?: Reader,
 *   involves?: Reader, everyone?: boolean, inPart?: boolean, limit?: number, perTurn?: boolean,
 *   each?: [string, string], params?: [string, Fact][], asks?: string[], readings?: string[],
 *   alone?: Reader, mustMatter?: boolean, fixedPrice?: Price,
 * }} more
 */
export function $favor(title, effect, rule, source, windows, price, more = {}) {
  const { conditions = NONE, context = NONE, params = NONE, asks = NONE, readings = NONE } = more;
  const lists = { conditions, context, params, asks, readings };
  return { title, effect, rule, source, windows, price, ...more, ...lists, limit: more.limit ?? 0 };
}

/**
 * @param {string} fact @param {string} bank @param {string} kind
 * @param {string[]} holdings the players' facts
 * @param {(g: any) => string[]} players @param {(g: any) => number} total
 */
export function $purse(fact, bank, kind, holdings, players, total) {
  return { fact, bank, kind, holdings, players, total };
}

/** What must be there. @template T @param {Map<string, T>} map @param {string} key */
export function held(map, key) {
  return /** @type {T} */ (map.get(key));
}

/** A value in the game's words. @param {Rules} rules @param {any} value @param {Domain} domain */
export function shown(rules, value, domain) {
  if (domain.base === "flag") return value ? "yes" : "no";
  if (domain.isNumber) return spelled(value, currencyOf(rules, domain));
  const { labels } = rules.kinds[domain.kind];
  if (domain.base === "kind") return labels[value];
  return value.map((/** @type {string} */ each) => labels[each]).join(", ") || "none";
}

/** @param {Rules} rules @param {Domain} domain */
export function currencyOf(rules, domain) {
  return domain.base === "money" ? rules.currency : "";
}

/** @param {number} number @param {string} currency */
export function spelled(number, currency) {
  return number < 0 ? `−${currency}${-number}` : `${currency}${number}`;
}

/** @param {string} words */
export function _capitalised(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
