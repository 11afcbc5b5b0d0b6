// The one face of an engine: the calls that a program, or a game in progress, makes.

import { Pause, copied } from "./board.js";
import { Decision } from "./decision.js";
import { NONE, shown } from "./entries.js";
import { FactError, RuleGap, past, unknownName, upTo } from "./facts.js";
import { finishOffers, glance, listWindow, settleFavor, variantsOf } from "./favors.js";
import { withoutTheVain } from "./vain.js";
import { _sized } from "./values.js";

/** @import { Entry, Fact, Rules } from "./entries.js" */
/** @import { Result } from "./vain.js" */

export class Engine {
  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
    const holders = [...rules.entries.values(), ...rules.favors.values()];
    this.params = new Set(holders.flatMap((each) => each.params.map(([name]) => name)));
    /** Lets private ids be asked too, as a handbook's own examples may. */
    this.isOpen = false;
  }

  /**
   * A checked copy, with the options. Null stands for a fact that is not given.
   * @param {Record<string, any>} facts @param {[string, Fact][]} own
   */
  checked(facts, own = NONE) {
    const [given, known] = [new Map(), this.rules.facts];
    for (const [name, value] of this.rules.options) given.set(name, value);
    for (const name of Object.keys(facts)) {
      const param = own.length ? own.find((each) => each[0] === name)?.[1] : undefined;
      const fact = param ?? known.get(name) ?? known.get(upTo(name, "#"));
      if (!fact && !this.params.has(name) && !name.startsWith("choice.")) {
        throw unknownName(name, "fact", [...known.keys(), ...own.map(([each]) => each)]);
      }
      const value = facts[name] ?? null;
      if (value !== null) given.set(name, fact ? fact.domain.check(name, value) : value);
    }
    return given;
  }

  /** @param {string} id @param {any} [facts] @param {any} [answers] @param {any} [buy] @returns {Result} */
  run(id, facts, answers, buy) {
    const entry = this.rules.entries.get(id);
    if (!entry || (entry.isPrivate && !this.isOpen)) {
      if (this.rules.favors.has(upTo(String(id), "."))) return this.settle(id, facts, answers);
      const askable = [...this.rules.entries].filter(([, each]) => !each.isPrivate);
      throw unknownName(
        id,
        "rule, table or term",
        askable.map(([name]) => name),
      );
    }
    const first = this.start(id, merged(facts, answers), entry.params, buy);
    if (!first.purchases.length) return this.finish(first, () => this.decide(first, entry));
    const bought = first.purchases.map(([key, moment]) => (moment ? `${key}@${moment}` : key));
    return withoutTheVain(bought, ([purchases, cancelling], dice) => {
      const g = this.again(id, first.given, purchases);
      [g.cancelling, g.dice] = [cancelling, dice];
      return [g, this.finish(g, () => this.decide(g, entry))];
    })[1];
  }

  /** @param {string} favor @param {any} [facts] @param {any} [answers] @param {string | null} [window] */
  settle(favor, facts, answers, window) {
    const g = this.start(favor, merged(facts, answers));
    const [key] = this.purchase(favor);
    if (window !== undefined && window !== null) this.checkWindow(window);
    return this.finish(g, () => settleFavor(g, key, window ?? null));
  }

  /** @param {string} window @param {any} [facts] */
  offers(window, facts) {
    this.checkWindow(window);
    const g = this.start(window, merged(facts));
    listWindow(g, window);
    return finishOffers(g);
  }

  /**
   * The facts that hold the purse, the bank's first, and their total; if `facts` tell.
   * @param {Map<string, any>} facts @returns {[string[], number] | null}
   */
  purse(facts) {
    const { purse } = this.rules;
    if (!purse) return null;
    return glance(new Decision(this.rules, facts, purse.fact), (g) => [
      [purse.bank, ...purse.players(g)].map((each) => `${purse.fact}.${each}`),
      purse.total(g),
    ]);
  }

  // ---- The stages of a decision ----

  /** @param {string} id @param {Record<string, any>} facts @param {[string, Fact][]} own @param {any} [buy] */
  start(id, facts, own = NONE, buy) {
    const g = new Decision(this.rules, this.checked(facts, own), id);
    if (buy === undefined || buy === null) return g;
    if (!buy[Symbol.iterator]) {
      throw new FactError("buy", "buy must list the favors bought, like an array of names");
    }
    for (const each of typeof buy === "string" ? [buy] : buy) g.purchases.push(this.purchase(each));
    return g;
  }

  /** On facts that are checked. @param {string} id @param {Map<string, any>} given @param {string[]} buy */
  again(id, given, buy) {
    const g = new Decision(this.rules, new Map(given), id);
    g.purchases = buy.map((each) => this.purchase(each));
    return g;
  }

  /** @param {Decision} g @param {Entry} entry */
  arguments(g, entry) {
    return entry.params.map(([name, param]) => {
      if (!g.given.has(name)) throw g.needs(name, param);
      const value = g.given.get(name);
      // A parameter also answers for a fact of its name, if it fits.
      if (this.rules.facts.get(name)?.domain.accepts(value) === false) g.given.delete(name);
      return value;
    });
  }

  /** @param {Decision} g @param {Entry} entry */
  decide(g, entry, testsWhen = false) {
    const args = entry.params.length ? this.arguments(g, entry) : NONE;
    g.source = entry.source;
    if (!entry.domain) {
      if (testsWhen && entry.when && !entry.when(g, ...args)) return null;
      g.do(g.asked, ...args);
      if (!g.progress) g.say("nothing", "Does nothing: none of its steps applies.");
      return null;
    }
    const value = entry.code(g, ...args);
    if (typeof value === "number") _sized(value);
    for (const [key, read] of g.asRead) {
      const { name, domain } = g.fact(key);
      g.say("fact", `Given: ${name}: ${shown(this.rules, read, domain)}.`);
    }
    g.say("result", `${entry.title}: ${shown(this.rules, value, entry.domain)}.`);
    return copied(value);
  }

  /** @param {Decision} g @param {() => any} decide */
  finish(g, decide) {
    /** @type {Result} */
    const result = { outcome: "decided", id: g.asked, version: this.rules.version };
    try {
      result.value = decide();
      result.refused = g.purchases.map(([favor]) => ({
        favor,
        reason: g.obstacles.get(favor) ?? "it does not come up in this decision",
      }));
    } catch (stop) {
      if (stop instanceof Pause) {
        Object.assign(result, stop.request);
      } else if (stop instanceof RuleGap) {
        Object.assign(result, { outcome: "unknown", gap: stop.message }, stop.where);
        g.say("gap", stop.message);
      } else {
        throw stop;
      }
    }
    const last = g.readings.length && g.trace[g.trace.length - 1];
    if (last) last.readings = [...new Set([...last.readings, ...g.readings])];
    result.events = g.events;
    result.changes = g.changes();
    result.adjustments = {};
    for (const [key, amount] of g.added) if (amount) result.adjustments[key] = amount;
    result.trace = g.trace;
    result.offers = finishOffers(g);
    return result;
  }

  /** @param {string} window */
  checkWindow(window) {
    const { windows } = this.rules;
    if (!windows.includes(window)) throw unknownName(window, "rule or phase", windows);
  }

  /**
   * `favor`, `favor.value` or `favor@2`: at the second moment that it comes up.
   * @param {unknown} text @returns {[string, number]}
   */
  purchase(text) {
    const { favors } = this.rules;
    if (typeof text !== "string") throw unknownName(text, "favor", favors.keys());
    const [key, moment] = [upTo(text, "@"), past(text, "@")];
    if (!favors.has(upTo(key, "."))) throw unknownName(key, "favor", favors.keys());
    const keys = variantsOf(this.rules, upTo(key, "."));
    if (!keys.includes(key)) {
      throw new FactError(key, `${key} must be named as one of: ${keys.join(", ")}`);
    }
    if (key !== text && !(/^\d{1,8}$/.test(moment) && Number(moment))) {
      throw new FactError(key, `after ${key}@ comes a number from 1: when to buy it`);
    }
    return [key, Number(moment)];
  }
}

/** @param {any} facts @param {any} [answers] @returns {Record<string, any>} */
function merged(facts, answers) {
  const [given, more] = [named("facts", facts), answers === undefined || named("answers", answers)];
  return more === true ? given : { ...given, ...more };
}

/** @param {string} name @param {any} values @returns {Record<string, any>} */
function named(name, values) {
  if (values === undefined || values === null) return {};
  if (typeof values === "object" && !values[Symbol.iterator]) return values;
  throw new FactError(name, `${name} must map names to values, as a plain object`);
}
