// What an action's number really moves, on tracks that have an end.

import { Board, NOTHING_YET, withKey } from "./board.js";
import { _capitalised, currencyOf, held } from "./entries.js";

/** @import { Domain } from "./facts.js" */
/** @import { TraceLine } from "./trace.js" */
/**
 * @typedef {Record<string, any>} Deed
 * @typedef {object} Watch an action that has been told of, and whose steps are running
 * @property {TraceLine} line
 * @property {Deed | null} event
 * @property {Map<string, number>} wanted by track
 * @property {Map<string, number>} moved
 * @property {Map<string, number[]>} sizes by parameter: what it came to in each change
 */

export class Moving extends Board {
  /** @type {Deed[]} */
  events = [];
  /** How many of the running steps go on by what the steps under them do. */
  counting = 0;
  /** The numbers of the last watched action. @type {Map<string, number>} */
  carrying = NOTHING_YET;
  /** Off each pot, by steps that pay for themselves. @type {Map<string, number>} */
  taken = NOTHING_YET;

  /** @param {number} depth */
  countDeeds(depth) {
    this.counting += depth;
  }

  /** Like `known`, but it is asked for if later steps hang on it. @param {string} key */
  track(key) {
    return this.counting ? this.read(key) : this.known(key);
  }

  /** @param {number | null} now @param {number} sign @param {number} amount @param {Domain} domain @param {number} least */
  hasRoom(now, sign, amount, domain, least) {
    return now === null || !amount || Math.abs(domain.clamp(now + sign * amount) - now) >= least;
  }

  /**
   * How much of `amount` a track can take. If the track was not given, all of it.
   * @param {number | null} now @param {number} sign @param {number} amount @param {Domain} domain @param {string} what
   */
  movable(now, sign, amount, domain, what) {
    if (now === null) {
      this.say("limit", `${_capitalised(what)} was not given, so it may be less.`);
      return amount;
    }
    const moved = (domain.clamp(now + sign * amount) - now) * sign + 0;
    if (moved === amount) return amount;
    return this.stopped(amount, moved, what, currencyOf(this.rules, domain));
  }

  /** @returns {Watch} */
  watch() {
    const line = this.trace[this.trace.length - 1];
    const event = line.kind === "action" ? this.events[this.events.length - 1] : null;
    return { line, event, wanted: new Map(), moved: new Map(), sizes: new Map() };
  }

  /**
   * `sign` times `wanted` is the parameter `name`; 0 leaves the sign to the player.
   * @param {Watch} watch @param {string} key @param {any} before @param {number} wanted @param {string} name @param {number} sign
   */
  noteMove(watch, key, before, wanted, name, sign) {
    const after = this.known(key);
    let moved = wanted;
    if (typeof after === "string") {
      const spaces = this.fact(key).domain.values;
      moved = spaces.indexOf(after) - spaces.indexOf(before);
    } else if (before !== null && after !== null) {
      moved = after - before;
    }
    watch.wanted.set(key, (watch.wanted.get(key) ?? 0) + wanted);
    watch.moved.set(key, (watch.moved.get(key) ?? 0) + moved);
    noteSize(watch, name, sign ? moved * sign + 0 : Math.abs(moved));
  }

  /** @param {Watch} watch @param {string} key @param {string} name */
  noteSet(watch, key, name) {
    noteSize(watch, name, this.read(key));
  }

  /**
   * The most that the number moved in any one change.
   * @param {Watch} watch @param {string} name @param {number} amount @param {boolean} isCertain
   */
  carried(watch, name, amount, isCertain) {
    const sizes = watch.sizes.get(name) ?? [isCertain ? 0 : amount];
    const most = sizes.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
    this.carrying = withKey(this.carrying, name, most);
    return most;
  }

  /** @param {string} name */
  lastCarried(name) {
    return Math.max(0, held(this.carrying, name));
  }

  /** @param {Watch} watch @param {string} sentence @param {Deed | null} event */
  retell(watch, sentence, event) {
    watch.line.sentence = sentence;
    if (watch.event && event) Object.assign(watch.event, event);
  }

  /** @param {Watch} watch */
  takeBack(watch) {
    this.progress -= 1;
    this.events = this.events.filter((each) => each !== watch.event);
    watch.line.kind = "step";
    this.say("nothing", "Does nothing: none of it can move.");
  }

  /** Where one number cannot say what moved, the event lists it by track. @param {Watch} watch */
  itemise({ event, wanted, moved, sizes }) {
    const isSaid = !sizes.has("") && [...sizes.values()].every((x) => new Set(x).size === 1);
    const isShort = [...wanted].some(([key, amount]) => moved.get(key) !== amount);
    const facts = [...moved].filter(([key]) => key[0] !== "~");
    if (event && isShort && !isSaid && facts.length) event.moved ??= Object.fromEntries(facts);
  }

  /** @param {string} key @param {number} amount */
  noteWithdrawal(key, amount) {
    this.taken = withKey(this.taken, key, this.withdrawn(key) + amount);
  }

  /** @param {string} key */
  withdrawn(key) {
    return this.taken.get(key) ?? 0;
  }

  /**
   * What a step took off the pot itself counts towards its share.
   * @param {string} key @param {number} share @param {number} withdrawnBefore
   */
  payRest(key, share, withdrawnBefore) {
    const owed = share - (this.withdrawn(key) - withdrawnBefore);
    if (owed > 0) this.add(key, -owed);
  }
}

/** @param {Watch} watch @param {string} name @param {number} size */
function noteSize(watch, name, size) {
  if (!watch.sizes.has(name)) watch.sizes.set(name, []);
  held(watch.sizes, name).push(size);
}
