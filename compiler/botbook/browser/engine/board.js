// The facts as one decision sees them: read on demand, and changed only in its own copy.

import { _capitalised, currencyOf, held } from "./entries.js";
import { LONGEST_LIST, RuleGap, same, withCommas } from "./facts.js";
import { Traced } from "./trace.js";
import { _sized } from "./values.js";

/** @import { Fact, Reader, Rules } from "./entries.js" */

/** Shared until a decision has something to hold. It is replaced, never changed. */
export const NOTHING_YET = new Map();

/** The decision cannot go on without an answer. It is no Error, as a stack would slow it. */
export class Pause {
  /** @param {object} request becomes the outcome */
  constructor(request) {
    this.request = request;
  }
}

/** A peek met a fact that was not given. */
class NotGiven {
  /** @param {Fact} fact */
  constructor(fact) {
    this.fact = fact;
  }
}

/** @template T @param {Map<string, T>} map @param {string} key @param {T} value */
export function withKey(map, key, value) {
  return new Map(map).set(key, value);
}

export class Board extends Traced {
  /** @param {Rules} rules @param {Map<string, any>} given @param {string} asked */
  constructor(rules, given, asked) {
    super(rules, asked);
    this.given = given;
    /** The facts read so far. Tallies are `~name`, a favor's own values `@name`. @type {Map<string, any>} */
    this.now = new Map();
    /** @type {Map<string, any>} */
    this.asRead = new Map();
    /** @type {Map<string, true>} */
    this.written = NOTHING_YET;
    /** To facts that have not been read. @type {Map<string, number>} */
    this.added = NOTHING_YET;
    /** For those not given either: whether towards their upper end. @type {Map<string, boolean>} */
    this.pressed = NOTHING_YET;
    /** @type {Map<string, number>} */
    this.askings = NOTHING_YET;
    /** @type {Map<string, Fact>} */
    this.locals = NOTHING_YET;
    /** At the table: the facts that come from earlier steps. @type {{ has(key: string): boolean } | null} */
    this.recalled = null;
    /** On knowing what it would otherwise presume. */
    this.insists = false;
    /** At the table: what the player did just before a question. @type {((name: string) => void) | null} */
    this.beforeAsking = null;
  }

  /** @param {string} key */
  noteWritten(key) {
    if (this.written === NOTHING_YET) this.written = new Map();
    this.written.set(key, true);
  }

  /** @param {string} name */
  answer(name) {
    if (this.beforeAsking && !this.peeking) this.beforeAsking(name);
    return this.given.get(name) ?? null;
  }

  /** @param {string} key */
  fact(key) {
    return held(this.rules.facts, key);
  }

  /** @param {string} key @returns {any} */
  read(key) {
    return this.now.get(key) ?? this.fetch(key);
  }

  /** @param {string} key @param {any} otherwise */
  get(key, otherwise) {
    return this.now.get(key) ?? otherwise;
  }

  /** @param {string} key */
  fetch(key) {
    if (key[0] === "@") return this.local(key.slice(1));
    const [fact, name] = [this.fact(key), this.answerName(key)];
    const given = this.answer(name);
    const value = given ?? this.workedOut(name, fact);
    const added = this.added.get(key);
    const current = added === undefined ? value : fact.domain.clamp(value + added);
    if (!this.peeking) {
      if (name === key && !this.asRead.has(key)) this.asRead.set(key, value);
      if (this.added.delete(key)) this.noteWritten(key);
      if (given !== null) this.now.set(key, current); // what it is derived from may yet change
      for (const reading of fact.readings) this.rely(reading);
    }
    return current;
  }

  /** At the table, the player is asked for what the game then remembers. @param {string} name @param {Fact} fact */
  workedOut(name, fact) {
    const [atTable, wasPeeking] = [this.recalled !== null, this.peeking];
    if (fact.derive) {
      if (fact.asksSources) return fact.derive(this);
      let isAsked = true;
      this.peeking = true;
      try {
        const value = fact.derive(this);
        if (wasPeeking) return value;
      } catch (missing) {
        if (!(missing instanceof NotGiven)) throw missing;
        isAsked = atTable && Boolean(missing.fact.isLasting);
        if (isAsked && wasPeeking) throw missing;
      } finally {
        this.peeking = wasPeeking;
      }
      if (isAsked) return fact.derive(this);
    }
    if (fact.usual && !(atTable && fact.isLasting) && !(fact.unless && this.peek(fact.unless))) {
      for (const words of fact.usualWords) this.rely(words);
      return fact.usual(this);
    }
    throw this.needs(name, fact);
  }

  /** A fact asked for the second time in one decision is `name#2`. @param {string} key */
  answerName(key) {
    return this.askings.has(key) ? `${key}#${this.askings.get(key)}` : key;
  }

  /** @param {string} name @param {Fact} fact */
  needs(name, fact) {
    if (this.peeking) return new NotGiven(fact);
    const { domain, question } = fact;
    return new Pause({ outcome: "needs", fact: name, type: domain.toJson(), question });
  }

  /** @param {string} name */
  local(name) {
    const [value, fact] = [this.answer(name), held(this.locals, name)];
    if (value === null) throw this.needs(name, fact);
    return fact.domain.check(name, value);
  }

  /** What `read` gives, or null if it needs a fact. Nothing counts as read. @param {Reader} read */
  peek(read) {
    const before = this.peeking;
    this.peeking = true;
    try {
      return read(this);
    } catch (missing) {
      if (missing instanceof NotGiven) return null;
      throw missing;
    } finally {
      this.peeking = before;
    }
  }

  /** @param {Reader} test */
  presumes(test) {
    return this.insists ? test(this) : this.peek(test) !== false;
  }

  /** A fact's value now, without asking for it; null if it was not given. @param {string} key */
  known(key) {
    if (this.now.has(key)) return this.now.get(key);
    const fact = this.fact(key);
    if (this.askings.size || fact.derive || fact.usual) return this.peek((g) => g.read(key));
    const value = this.given.get(key) ?? null;
    return typeof value === "number" ? value + (this.added.get(key) ?? 0) : value;
  }

  /** @param {string} key @param {any} value */
  put(key, value) {
    this.now.set(key, typeof value === "number" ? _sized(value) : value);
    if (key[0] !== "~") {
      this.noteWritten(key);
      this.added.delete(key);
    }
  }

  /** @param {string} key @param {string[]} items @param {string} item */
  append(key, items, item, inFront = false) {
    this.checkLength(items.length + 1);
    this.put(key, inFront ? [item, ...items] : [...items, item]);
  }

  /** @param {number} length */
  checkLength(length) {
    if (length > LONGEST_LIST) {
      const words = `Stopped in ${this.rule}, at a list of the limit of ${withCommas(LONGEST_LIST)} values.`;
      throw new RuleGap(this.asked, words, { limit: "list" });
    }
  }

  /** From a fact that is known to hold enough. @param {string} key @param {number} amount */
  pay(key, amount) {
    this.now.set(key, this.read(key) - amount);
    this.noteWritten(key);
  }

  /** `add`, for a fact that has no end that way. @param {string} key @param {number} amount */
  hand(key, amount) {
    if (this.now.has(key) || this.pressed.size) this.add(key, amount);
    else this.setAside(key, amount);
  }

  /** @param {string} key @param {number} amount */
  setAside(key, amount) {
    if (this.added === NOTHING_YET) this.added = new Map();
    this.added.set(key, _sized((this.added.get(key) ?? 0) + amount));
  }

  /**
   * Handing out money never asks what the receiver has: the sum is kept aside for as long as it
   * alone says what becomes of the fact.
   * @param {string} key @param {number} amount
   */
  add(key, amount) {
    const { domain, name, derive, usual } = this.fact(key);
    if (!this.now.has(key) && !((derive || usual) && this.known(key) !== null)) {
      const end = amount > 0 ? domain.high : domain.low;
      if (this.canWait(key, amount, end)) return this.setAside(key, amount);
    }
    const wanted = this.read(key) + amount;
    const number = domain.clamp(wanted);
    if (number !== wanted) this.stopped(wanted, number, name, currencyOf(this.rules, domain));
    this.put(key, number);
  }

  /** @param {string} key @param {number} amount @param {number | null} end */
  canWait(key, amount, end) {
    const now = this.known(key);
    if (now !== null) return this.fact(key).domain.accepts(now + amount);
    if (!amount) return true;
    const turnsBack = this.pressed.get(key) === amount < 0; // and may have stopped at an end
    if (this.added.has(key) && turnsBack) return false;
    if (end !== null) this.pressed = withKey(this.pressed, key, amount > 0);
    return true;
  }

  /** @param {string} key @param {number} spaces */
  shift(key, spaces) {
    const { domain, name } = this.fact(key);
    const wanted = domain.values.indexOf(this.read(key)) + spaces;
    const reached = Math.max(0, Math.min(domain.values.length - 1, wanted));
    this.put(key, domain.values[reached]);
    if (reached !== wanted) this.say("limit", `${_capitalised(name)}: the track ends here.`);
  }

  /** @param {string[]} keys */
  forget(keys) {
    if (this.askings === NOTHING_YET) this.askings = new Map();
    for (const key of keys) {
      this.askings.set(key, (this.askings.get(key) ?? 1) + 1);
      this.noteWritten(key);
      for (const record of [this.now, this.asRead, this.added, this.pressed]) record.delete(key);
    }
  }

  /** These describe a moment, such as a roll, so an earlier answer is not used again. @param {string[]} keys */
  askAfresh(keys) {
    for (const key of keys) {
      if (!this.now.has(key) && !this.added.has(key) && !this.asRead.has(key)) continue;
      const wasForgotten = this.askings.has(key) && this.written.has(key);
      this.forget([key]);
      if (!wasForgotten) this.written.delete(key);
    }
  }

  /** Fact to new value. Null means that the board must be read again. */
  changes() {
    /** @type {Record<string, any>} */
    const changes = {};
    for (const key of this.written.keys()) {
      const value = this.now.get(key) ?? null;
      if (value === null || !same(value, this.asRead.get(key))) changes[key] = copied(value);
    }
    return changes;
  }
}

/** A caller gets no list that the engine holds on to. @param {any} value */
export function copied(value) {
  return Array.isArray(value) ? [...value] : value;
}
