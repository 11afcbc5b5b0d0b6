// A decision's account of itself: its trace, and the work that it has done.

import { NONE, _capitalised, spelled } from "./entries.js";
import { RuleGap, withCommas } from "./facts.js";

/** @import { Rules } from "./entries.js" */
/**
 * @typedef {{
 *   kind: string, sentence: string, candidates: string[], rule: string, source: string,
 *   readings: string[],
 * }} TraceLine
 */

const LOOP_BOUND = 10_000;
const WORK_BOUND = 30_000_000;

export class Traced {
  /** @param {Rules} rules @param {string} asked */
  constructor(rules, asked) {
    this.rules = rules;
    this.asked = asked;
    this.rule = asked;
    this.source = "";
    /** @type {TraceLine[]} */
    this.trace = [];
    /** Those relied on since the last line. @type {string[]} */
    this.readings = [];
    /** @type {Map<string, number>} */
    this.told = new Map();
    this.peeking = false;
    this.progress = 0;
    this.rounds = 0;
    this.work = 0;
  }

  /** @param {string} kind @param {string} sentence @param {string[]} found */
  say(kind, sentence, found = NONE) {
    const { rule, source, readings } = this;
    this.trace.push({ kind, sentence, candidates: found.slice(), rule, source, readings });
    this.readings = [];
  }

  /** @param {string} reading */
  rely(reading) {
    if (!this.peeking && !this.readings.includes(reading)) this.readings.push(reading);
  }

  /** @param {string} sentence @param {boolean} holds */
  test(sentence, holds) {
    this.say("test", sentence + (holds ? ": yes." : ": no."));
    return holds;
  }

  /** A condition that is only told when it stands in the way. @param {string} sentence @param {boolean} holds */
  require(sentence, holds) {
    if (!holds) this.say("nothing", sentence);
    return holds;
  }

  /** @param {number} number @param {number} limit @param {string} what @param {string} currency */
  atMost(number, limit, what, currency) {
    return number <= limit ? number : this.stopped(number, limit, what, currency);
  }

  /** @param {number} number @param {number} limit @param {string} what @param {string} currency */
  atLeast(number, limit, what, currency) {
    return number >= limit ? number : this.stopped(number, limit, what, currency);
  }

  /**
   * Tells of a limit that bites, once for each state of the board.
   * @param {number} number @param {number} limit @param {string} what @param {string} currency
   */
  stopped(number, limit, what, currency) {
    const bound = `at ${number > limit ? "most" : "least"} ${spelled(limit, currency)}`;
    const sentence = `${_capitalised(what)}: ${spelled(number, currency)}, but ${bound}.`;
    if (!this.peeking && this.told.get(sentence) !== this.progress) {
      this.told.set(sentence, this.progress);
      this.say("limit", sentence);
    }
    return limit;
  }

  /** @param {string} line */
  countRounds(line, rounds = 1) {
    this.rounds += rounds;
    if (this.rounds > LOOP_BOUND) {
      const where = `the line "${line}" of the rule ${this.rule}`;
      const words = `Stopped at ${where}, after ${withCommas(LOOP_BOUND)} rounds.`;
      throw new RuleGap(this.asked, words, { loop: { rule: this.rule, line } });
    }
  }

  /** @param {string} line @param {string[]} values */
  each(line, values) {
    this.countRounds(line, values.length);
    return values;
  }

  /** @param {number} units */
  charge(units) {
    this.work += units;
    if (this.work > WORK_BOUND) {
      const words = `Stopped in ${this.rule}, at the limit of ${withCommas(WORK_BOUND)} units of work.`;
      throw new RuleGap(this.asked, words, { limit: "work" });
    }
  }
}
