// The order of play as a flat list of stops.

/** @import { Json, Order, Question } from "./script.js" */
/**
 * A rule to run; or, with no rule, a value to read or the end of a turn. The guide also needs
 * `lap`, the round of each loop around it; `under`, the readings that lead to it; and of a
 * reading, its `words`, the `guess` that hides no step, and the `first` rule that it leads to.
 * @typedef {{
 *   name: string, rule: string, args: any[], windows: string[], reads: string,
 *   comesRound: boolean, endsTurn: boolean, lap: string, under: Stop[],
 *   words?: string, guess?: any[], first?: string,
 * }} Stop
 * @typedef {{ bound: Map<string, any>, path: string, lap: string, under: Stop[] }} Place
 */

export const PARTS = ["setup", "turn", "ending"];
const MOST_ROUNDS = 1000;

/** @type {Stop} */
export const NO_STOP = {
  name: "",
  rule: "",
  args: [],
  windows: [],
  reads: "",
  comesRound: false,
  endsTurn: false,
  lap: "",
  under: [],
};

/** @param {Stop} stop */
export function isLast(stop) {
  return stop.endsTurn && stop.comesRound;
}

/** A stop's name, with its values as Python writes them. @param {string} id @param {any[]} args */
export function stopName(id, args) {
  return [id, ...args.map((x) => (x === true ? "True" : x === false ? "False" : x))].join(" ");
}

/** Loops and branches are written out as far as their values have been read. */
class Unroller {
  /** @param {Json} readings by stop: the list that it read, or its one value in a list */
  constructor(readings) {
    /** @type {Map<string, any[]>} */
    this.readings = new Map(Object.entries(readings));
    /** @type {string[]} */
    this.held = [];
    /** @type {Map<string, number>} */
    this.seen = new Map();
    /** @type {Stop[]} */
    this.found = [];
  }

  /** @param {string} name @param {Place} place @param {Partial<Stop>} more */
  stop(name, { lap, under }, more) {
    const count = (this.seen.get(name) ?? 0) + 1;
    this.seen.set(name, count);
    const own = { name: count === 1 ? name : `${name} #${count}`, windows: this.held, lap, under };
    this.found.push({ ...NO_STOP, ...own, ...more });
    return this.found[this.found.length - 1];
  }

  /** @param {Question} question @param {Place} place @param {Partial<Stop>} more */
  question({ id, names, words }, place, more = {}) {
    const args = names.map((name) => place.bound.get(name));
    return this.stop(stopName(id, args), place, { args, reads: id, words, ...more });
  }

  /** @param {Json} step @param {Place} place */
  argumentsOf(step, { bound }) {
    return step.args.map((/** @type {Json} */ x) => ("name" in x ? bound.get(x.name) : x.value));
  }

  /** @param {Json[]} steps @param {Place} place */
  visit(steps, place) {
    for (const step of steps) {
      if ("window" in step) {
        this.held = this.held.filter((id) => id !== step.window);
        if (step.opens) this.held.push(step.window);
      } else if ("ends_turn" in step) {
        this.stop("turn ends", place, { endsTurn: true });
      } else if ("rule" in step) {
        const args = this.argumentsOf(step, place);
        this.stop(stopName(step.rule, args), place, { rule: step.rule, args });
      } else if ("each" in step) {
        this.forEach(step, place);
      } else if ("test" in step) {
        this.branch(step, place);
      } else {
        this.repeat(step, place);
      }
    }
  }

  /** @param {Json} step @param {Place} place */
  branch(step, place) {
    const lead = [...step.steps, ...step.otherwise].find((each) => "rule" in each);
    const first = lead && stopName(lead.rule, this.argumentsOf(lead, place));
    const asked = this.question(step.test, place, { guess: [true, false], first });
    for (const holds of this.readings.get(asked.name) ?? []) {
      const why = holds ? asked : { ...asked, words: step.unless };
      this.visit(holds ? step.steps : step.otherwise, { ...place, under: [...place.under, why] });
    }
  }

  /** @param {Json} step @param {Place} place */
  forEach(step, place) {
    let [values, under] = [step.values, place.under];
    if (step.source) {
      const more = { reads: step.source, guess: values, words: step.words };
      const asked = this.stop(step.source + place.path, place, more);
      values = (this.readings.get(asked.name) ?? []).filter((x) => step.values.includes(x));
      under = [...under, asked];
    }
    for (const value of values) {
      const [bound, path] = [new Map(place.bound), stopName(place.path, [value])];
      const lap = step.source ? place.lap : `${place.lap} ${step.each}=${value}`;
      this.visit(step.steps, { bound: bound.set(step.each, value), path, lap, under });
    }
  }

  /** @param {Json} step @param {Place} place */
  repeat(step, place) {
    let rounds = step.times ?? MOST_ROUNDS;
    if (typeof rounds !== "number") {
      [rounds = 0] = this.readings.get(this.question(step.times, place).name) ?? [];
    }
    for (let round = 0; round < Math.min(rounds, MOST_ROUNDS); round++) {
      this.visit(step.steps, { ...place, lap: `${place.lap} ${round}` });
      if (!step.until) continue;
      const asked = this.question(step.until, place, { comesRound: true });
      if (this.readings.get(asked.name)?.[0] !== false) break;
    }
  }
}

/** @param {Order} order @param {string} part @param {Json} readings */
export function stopsOf(order, part, readings) {
  const unroller = new Unroller(readings);
  const top = { bound: new Map(), path: "", lap: "", under: [] };
  const parts = [order.setup, order.turn, order.ending];
  // Earlier parts may leave a window open.
  for (const steps of parts.slice(0, PARTS.indexOf(part) + 1)) {
    [unroller.seen, unroller.found] = [new Map(), []];
    unroller.visit(steps, top);
  }
  if (part === "turn") {
    unroller.stop("end of turn", top, { reads: order.until, comesRound: true, endsTurn: true });
  }
  return unroller.found;
}

/** @param {any} value @returns {any[]} */
export function asReading(value) {
  return Array.isArray(value) ? [...value] : (value ?? null) === null ? [] : [value];
}
