// One run of a rule: its events, and the points where it must stop and ask.

import { NOTHING_YET, Pause, copied, withKey } from "./board.js";
import { Chancing } from "./chance.js";
import { NONE, _capitalised, currencyOf, held, shown } from "./entries.js";
import { Domain } from "./facts.js";
import { _sized } from "./values.js";

/** @import { Deed } from "./moves.js" */
/** @typedef {((g: any, found: string[]) => string[]) | null} Ties */

export class Decision extends Chancing {
  /** @type {Map<string, number>} */
  cancelling = NOTHING_YET;
  /** For each term that a rule has changed: its new value or null, and the sums added since. @type {Map<string, [any, number[]]>} */
  overrides = NOTHING_YET;
  /** @type {Map<string, number>} */
  choices = NOTHING_YET;
  /** @type {Map<string, number>} */
  moments = NOTHING_YET;
  /** @type {[string, number][]} */
  purchases = [];
  /** @type {Map<string, string>} */
  obstacles = NOTHING_YET;
  /** Not in a trial, of which only the moves are wanted. */
  listsOffers = true;

  /** How many of a list's steps a purchase stands for: enough that one fewer is done. @param {string} favor */
  cancels(favor) {
    return 1 + (this.cancelling.get(favor) ?? 0);
  }

  /** @param {string} sentence @param {Deed | null} event */
  act(sentence, event) {
    this.progress += 1;
    this.say(event ? "action" : "step", sentence);
    if (!event) return;
    for (const name of Object.keys(event)) event[name] = copied(event[name]);
    this.events.push(event);
  }

  /** @param {string} key */
  changed(key) {
    this.progress += 1;
    const fact = this.now.has(key) && this.rules.facts.get(key);
    if (fact) {
      this.say(
        "change",
        `${_capitalised(fact.name)}: now ${this.show(this.read(key), fact.domain)}.`,
      );
    }
  }

  /** @param {any} value @param {Domain} domain @returns {string} */
  show(value, domain) {
    const words = shown(this.rules, value, domain);
    this.charge(words.length);
    return words;
  }

  /** Runs a rule. A change that it makes to a term ends with it. @param {string} id @param {any[]} args */
  do(id, ...args) {
    const entry = held(this.rules.entries, id);
    this.countRounds(entry.title);
    const { rule, source, overrides, counting } = this;
    [this.rule, this.source] = [id, entry.source];
    this.askAfresh(entry.asks);
    for (const reading of entry.readings) this.rely(reading);
    this.say("rule", entry.title);
    if (entry.reads) this.say("step", entry.reads);
    entry.code(this, ...args);
    [this.rule, this.source, this.overrides, this.counting] = [rule, source, overrides, counting];
  }

  /** Without `times`, the loop also ends when a round does nothing. @param {string} line @param {number | null} times */
  *repeat(line, times = null) {
    for (
      let done = 0, before = -1;
      times === null ? this.progress !== before : done < times;
      done++
    ) {
      this.countRounds(line);
      before = this.progress;
      yield done;
    }
  }

  /** @param {string} id @param {any} value */
  override(id, value) {
    this.progress += 1;
    this.overrides = withKey(this.overrides, id, [
      typeof value === "number" ? _sized(value) : value,
      NONE,
    ]);
  }

  /** @param {string} id @param {number} amount */
  overrideBy(id, amount) {
    this.progress += 1;
    const [value, sums] = this.overrides.get(id) ?? [null, NONE];
    this.charge(Math.floor(sums.length / 10));
    this.overrides = withKey(this.overrides, id, [value, [...sums, _sized(amount)]]);
  }

  /** A term's value with what the running rules have done to it, one change at a time. @param {string} id @param {any} value */
  overridden(id, value) {
    const found = this.overrides.get(id);
    if (!found) return value;
    const entry = held(this.rules.entries, id);
    const domain = /** @type {Domain} */ (entry.domain);
    let now = found[0] ?? value;
    this.charge(found[1].length);
    for (const amount of found[1]) {
      const wanted = now + amount;
      now = domain.clamp(wanted);
      if (now !== wanted) this.stopped(wanted, now, entry.title, currencyOf(this.rules, domain));
    }
    return now;
  }

  /** Tells of a table's row once. One with parameters is read too often to tell. @param {string} id @param {string} why */
  lookedUp(id, why, isRare = false) {
    const entry = held(this.rules.entries, id);
    if (this.peeking || this.told.has(why)) return;
    if (isRare || id === this.asked || !entry.params.length || this.overrides.has(id)) {
      this.told.set(why, this.progress);
      this.say("value", why);
      const line = this.trace[this.trace.length - 1];
      line.rule = id;
      line.source = entry.source;
    }
  }

  /** @param {string} sentence @param {number} amount */
  eitherWay(sentence, amount) {
    const labels = { raise: "raise it", lower: "lower it" };
    const chosen = this.choose("change", Object.keys(labels), labels, sentence, "you");
    return chosen === "raise" ? amount : 0 - amount;
  }

  /** A preference that would leave nothing is skipped. @param {string} sentence @param {string[]} before @param {string[]} after */
  prefer(sentence, before, after) {
    const left = after.length ? after : before;
    this.say("narrow", after.length ? sentence : `${sentence} None is: skipped.`, left);
    return left;
  }

  /** @param {string} sentence @param {string[]} found */
  tier(sentence, found) {
    this.say("narrow", found.length ? sentence : `${sentence} There is none.`, found);
    return found;
  }

  /** @param {string} sentence @param {string[]} before @param {string[]} after */
  possible(sentence, before, after) {
    if (after.length < before.length) this.say("narrow", sentence, after);
    return after;
  }

  /**
   * The candidate left after the kind's tie-breaks and the player; "" if there is none.
   * @param {string} kind @param {string} sentence @param {string[]} found @param {Ties} ties
   */
  one(kind, sentence, found, ties = null) {
    const left = found.length > 1 && ties ? ties(this, found) : found;
    const why = `${sentence} These are tied, and the rules do not break the tie.`;
    return this.chosen(kind, why, left, this.rules.chooser);
  }

  /**
   * Of those tied for best: all of them if there is room, or else one.
   * @param {string} kind @param {string} sentence @param {string[]} best @param {number} room @param {Ties} ties
   */
  take(kind, sentence, best, room, ties) {
    return best.length <= room ? best : [this.one(kind, sentence, best, ties)];
  }

  /** @param {string} kind @param {string} sentence @param {string[]} found */
  chosen(kind, sentence, found, who = "you") {
    if (found.length < 2) return found[0] ?? "";
    return this.choose(kind, [...new Set(found)], this.rules.kinds[kind].labels, sentence, who);
  }

  /** @param {string} sentence @param {string} noun @param {string[]} found */
  candidates(sentence, noun, found) {
    this.say("step", sentence, found);
    if (!found.length) this.say("nothing", `Does nothing: no ${noun} fits.`);
    return found;
  }

  /**
   * Serves the candidates one by one, for when the money may run out.
   * @param {string} kind @param {string} sentence @param {string[]} found @param {Ties} ties
   */
  *inTurn(kind, sentence, found, ties) {
    this.countRounds(sentence, found.length);
    for (const waiting = [...found]; waiting.length;) {
      const served = this.one(kind, sentence, waiting, ties);
      waiting.splice(waiting.indexOf(served), 1);
      yield served;
    }
  }

  /**
   * @param {string} name @param {string[]} options @param {Record<string, string>} words
   * @param {string} why @param {string} who @returns {string}
   */
  choose(name, options, words, why, who) {
    this.choices = withKey(this.choices, name, (this.choices.get(name) ?? 0) + 1);
    const key = `choice.${name}#${this.choices.get(name)}`;
    const given = this.answer(key);
    if (given === null) {
      if (this.readings.length) this.say("step", why, options);
      const labels = Object.fromEntries(options.map((each) => [each, words[each]]));
      throw new Pause({ outcome: "choose", fact: key, who, options, labels, why });
    }
    const answer = new Domain("kind", name, options).check(key, given);
    this.say("choice", `Chosen: ${words[answer]}.`, [answer]);
    return answer;
  }
}
