// Dice, piles and decks. An engine never rolls or shuffles: it asks what came up.

import { NOTHING_YET, Pause } from "./board.js";
import { shown } from "./entries.js";
import { FactError, RuleGap, withCommas } from "./facts.js";
import { Moving } from "./moves.js";
import { $total } from "./values.js";

const MOST_DICE = 1000;
const DECK_PARTS = ["top", "shuffled", "bottom", "discards"];

export class Chancing extends Moving {
  /** @type {Map<string, Record<string, any>>} */
  offers = NOTHING_YET;
  /** In a trial: how they fall, whatever was given. @type {Map<string, any> | null} */
  dice = null;

  /** @param {string} key @param {number} dice @param {number} sides @param {string} reading @param {number[]} faces @param {string} how */
  roll(key, dice, sides, reading, faces, how) {
    if (dice > MOST_DICE) {
      const words = `Stopped in ${this.rule}, at a roll over the limit of ${withCommas(MOST_DICE)} dice.`;
      throw new RuleGap(this.asked, words, { limit: "dice" });
    }
    const sentence = `Roll ${dice} ${dice === 1 ? "die" : "dice"}${how}`;
    const name = this.chance(key, sentence, { dice, sides, reading, faces: [...faces] });
    if (reading === "count" && this.read(key) > dice) {
      throw new FactError(name, `${name} cannot be more than the ${dice} rolled`);
    }
  }

  /** @param {string} key @param {string} sentence @param {Map<string, number | boolean>} weights */
  draw(key, sentence, weights) {
    const left = [...weights.keys()].filter((value) => Number(weights.get(value)) > 0);
    if (!left.length) {
      this.say("nothing", `${sentence}. Does nothing: there is none to draw.`);
      return false;
    }
    const pile = Object.fromEntries(left.map((value) => [value, Number(weights.get(value))]));
    const [name, drawn] = [this.chance(key, sentence, { pile }), this.read(key)];
    if (!left.includes(drawn)) {
      throw new FactError(name, `${name} must be one of: ${left.join(", ")}; no ${drawn} is left`);
    }
    return true;
  }

  /** @param {string} key @param {string} sentence @param {object} details */
  chance(key, sentence, details) {
    // The plain name of a standing fact is its value at the start, read or not.
    const isStanding = this.rules.entries.get(this.asked)?.standing.includes(key);
    if (isStanding || this.recalled?.has(key)) this.forget([key]);
    else this.askAfresh([key]);
    const [{ domain, question }, name] = [this.fact(key), this.answerName(key)];
    if (this.dice) this.given.set(name, this.dice.get(name));
    if (this.answer(name) === null) {
      const request = { fact: name, type: domain.toJson(), question: `${sentence}. ${question}` };
      throw new Pause({ outcome: "roll", ...request, ...details });
    }
    this.offers = NOTHING_YET; // Nobody buys a favor after seeing how the dice fell.
    this.sayRolled(key, sentence);
    return name;
  }

  /** @param {string} key @param {string} sentence */
  sayRolled(key, sentence) {
    this.progress += 1;
    this.say("roll", `${sentence}: ${shown(this.rules, this.read(key), this.fact(key).domain)}.`);
  }

  /**
   * Cards take their places on top only as they are seen.
   * @param {string} key @param {string} deck @param {string} sentence @param {number} looksAt @param {boolean} reshuffled
   */
  deal(key, deck, sentence, looksAt, reshuffled) {
    const [top, shuffled, bottom, discards] = DECK_PARTS.map((part) => `${deck}.${part}`);
    let wasAsked = false;
    while (this.read(top).length < Math.max(1, looksAt)) {
      if (!this.read(shuffled).length && !this.read(bottom).length) {
        if (!(reshuffled && this.read(discards).length)) {
          this.say("nothing", `${sentence}. Does nothing: there is none left.`);
          return false;
        }
        this.say("change", "It has run out, so its discards are shuffled.");
        this.put(shuffled, this.read(discards));
        this.put(discards, []);
      }
      wasAsked = this.read(shuffled).length > 0;
      const source = wasAsked ? shuffled : bottom;
      const cards = [...this.read(source)];
      this.charge(cards.length);
      if (wasAsked) {
        const copies = (/** @type {string} */ card) => cards.filter((x) => x === card).length;
        this.draw(key, sentence, new Map(this.fact(top).domain.values.map((x) => [x, copies(x)])));
      }
      const [card] = cards.splice(wasAsked ? cards.indexOf(this.read(key)) : 0, 1);
      this.put(source, cards);
      this.put(top, [...this.read(top), card]);
    }
    this.put(key, this.read(top)[Math.max(1, looksAt) - 1]);
    if (!looksAt) this.put(top, this.read(top).slice(1));
    if (!wasAsked) this.sayRolled(key, sentence);
    return true;
  }

  /** @param {string} deck @param {Map<string, number>} copies */
  gather(deck, copies) {
    this.checkLength($total([...copies.values()]));
    const cards = [...copies].flatMap(([card, count]) => Array(Math.max(0, count)).fill(card));
    this.shuffle(deck, cards);
  }

  /** @param {string} deck */
  reshuffle(deck) {
    const cards = DECK_PARTS.flatMap((part) => this.read(`${deck}.${part}`));
    this.checkLength(cards.length);
    const order = this.fact(`${deck}.top`).domain.values;
    this.shuffle(
      deck,
      cards.sort((a, b) => order.indexOf(a) - order.indexOf(b)),
    );
  }

  /** @param {string} deck @param {string[]} cards */
  shuffle(deck, cards) {
    this.charge(10 * cards.length);
    for (const part of DECK_PARTS) this.put(`${deck}.${part}`, part === "shuffled" ? cards : []);
  }
}
