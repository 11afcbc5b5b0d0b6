// The rule at no cost, the decision on request: a session that waits at each card, where the
// player either carries its steps out by hand or has them worked out.

import { held } from "../engine/entries.js";
import { FactError, same } from "../engine/facts.js";
import { NO_IDS, idOf } from "./memory.js";
import { stopName } from "./order.js";
import { promptOf } from "./prompts.js";
import { Session } from "./session.js";
import { DOUBT, INDEX, PART, TURN, filtered } from "./state.js";

/** @import { Stop } from "./order.js" */
/** @import { Json } from "./script.js" */
/** @import { State } from "./state.js" */

const CARD = "!card"; // the card under way, and whether it is played by hand
const GUESSED = "!guessed"; // the readings of the order of play that nobody was asked for
const MOST_WAYS = 16; // for a routine's questions to be answered

export class Guide extends Session {
  worksOutAll = false;
  /** Whether the stop being left was carried out by hand. */
  isByHand = false;

  /** The phase on whose card a stop stands. An aside has none, and joins the card before it. @param {Stop} stop */
  homeOf({ rule, args, first = "" }) {
    return this.script.guide.homes.get(rule ? stopName(rule, args) : first) ?? "";
  }

  /** @param {Stop} stop */
  cardOf(stop) {
    const [home, under] = [this.homeOf(stop), this.state.get(CARD)?.name ?? ""];
    return home ? `${this.state.get(PART)} ${this.state.get(TURN)} ${home}${stop.lap}` : under;
  }

  /** This stop, and those after it on the same card. */
  stopsOfCard() {
    const [first, ...later] = this.stops().slice(this.state.get(INDEX));
    const end = later.findIndex((x) => this.homeOf(x) && this.cardOf(x) !== this.cardOf(first));
    return [first, ...later.slice(0, end < 0 ? undefined : end)];
  }

  /** The conditions on which a stop is played, if the game has not tested them. @param {Stop} stop */
  untested(stop) {
    const guessed = this.state.get(GUESSED) ?? {};
    const turn = this.state.get(TURN);
    return [
      ...stop.under.filter((each) => guessed[each.name] === turn),
      ...(stop.guess ? [stop] : []),
    ];
  }

  /** What carrying a rule out by hand can change, or bring to its end. @param {string} rule */
  unsettledBy(rule) {
    const changed = this.script.guide.mayChange.get(rule) ?? NO_IDS;
    return new Set([...changed, ...this.lifetimes.atRiskIn(rule)]);
  }

  /** What will hold all through this card. */
  sureOnCard() {
    const ids = new Set(this.stopsOfCard().flatMap((each) => [...this.unsettledBy(each.rule)]));
    return filtered(this.known(), (key) => !ids.has(idOf(key)));
  }

  /** How a stop is to be played; `ask` if the player has not said. @param {Stop} stop */
  modeOf(stop) {
    const [{ answers }, card] = [this.record, this.state.get(CARD)];
    if (answers.length) return answers.some((each) => each.by_hand) ? "hand" : "open";
    const isDealt = (/** @type {string} */ deck) =>
      ["top", "discards"].some((x) => this.state.get(`${deck}.${x}`)?.length);
    const isUnseen = this.script.guide.unseen.get(stop.rule)?.some(isDealt);
    if (isUnseen || this.state.get(PART) === "setup" || (stop.reads && !stop.guess)) return "open";
    const [home, isTested] = [this.homeOf(stop), !this.untested(stop).some((x) => x !== stop)];
    if (card?.name === this.cardOf(stop) && (home || !(this.worksOutAll && isTested))) {
      return card.is_by_hand ? "hand" : "open";
    }
    return (this.worksOutAll && isTested) || !(home || card) ? "open" : "ask";
  }

  /** @param {Stop} stop */
  visit(stop) {
    const mode = this.modeOf(stop);
    this.isByHand = false;
    if (mode === "open") return super.visit(stop);
    const tried = this.attemptOrError();
    this.current = tried instanceof FactError ? null : tried;
    if (this.outcome.outcome === "decided" && !this.current?.applies) return null;
    if (this.outcome.pile && this.script.guide.unseen.has(stop.rule)) return super.visit(stop);
    this.isByHand = mode === "hand";
    return this.isByHand ? null : promptOf("card", { tells: false });
  }

  /** @param {Stop} stop */
  finish(stop) {
    const said = this.record.answers.findLast((each) => each.by_hand || each.works_out);
    if (said) {
      const card = { name: this.cardOf(stop), is_by_hand: Boolean(said.by_hand) };
      this.state = new Map(this.state).set(CARD, card);
    }
    if (!this.isByHand) return super.finish(stop);
    const told = said ? [this.titleOf(stop), "Carried out by hand."] : [];
    if (stop.rule) return this.leave(stop, this.afterHand(stop.rule), null, told);
    const guessed = { ...this.state.get(GUESSED), [stop.name]: this.state.get(TURN) };
    this.leave(stop, new Map(this.state).set(GUESSED, guessed), stop.guess, told);
  }

  /** @param {Stop} stop */
  titleOf({ rule, first = "" }) {
    const id = rule || first.split(" ")[0];
    return id ? held(this.rules.entries, id).title : "";
  }

  /** Whatever the rule can change is in doubt, unless it is routine and can go only one way. @param {string} rule */
  afterHand(rule) {
    const ways = this.script.guide.routine.has(rule) ? this.everyWay() : [];
    if (!ways.length) {
      const state = this.current ? this.stateAfter(this.current) : this.state;
      return this.lifetimes.ended(state, this.unsettledBy(rule));
    }
    const keys = ways.flatMap((state) => [...state.keys()]).filter((key) => key[0] !== DOUBT);
    const differ = keys.filter((key) => ways.some((x) => !same(x.get(key), ways[0].get(key))));
    return this.lifetimes.ended(ways[0], new Set(differ.map(idOf)));
  }

  /** The state after each way of answering this step's questions; none if they are many. @returns {State[]} */
  everyWay() {
    /** @type {[Json[], State[]]} */
    const [answers, states] = [[{}], []];
    for (const facts of answers) {
      const tried = this.attemptOrError([{ facts }]);
      if (tried instanceof FactError || answers.length > MOST_WAYS) return [];
      const { outcome, type, fact, offers } = tried.outcome;
      if (outcome === "decided" && !offers.length) states.push(this.stateAfter(tried));
      else if (outcome !== "needs" || type.base !== "flag") return [];
      else answers.push({ ...facts, [fact]: false }, { ...facts, [fact]: true });
    }
    return states;
  }

  /** Leaves the rest of this card to the player. */
  byHand() {
    this.record.answers = [...this.record.answers, { by_hand: true }];
    this.advance();
  }

  workOut() {
    this.record.answers = [{ works_out: true }];
    this.advance();
  }

  /** A game from elsewhere can stand halfway down a card, which must not be played again. */
  carryOn() {
    const { stop, prompt } = this;
    if (!stop || prompt.kind !== "card") return;
    const [earlier, played] = [this.stops().slice(0, this.state.get(INDEX)), this.lastPlayed()];
    const last = earlier.find((each) => each.name === played);
    if (last && this.standsOn(last, this.cardOf(stop))) this.workOut();
  }

  /** The name of the latest step that told the player anything. */
  lastPlayed() {
    return this.record.past.findLast((each) => each.stop && each.told.length)?.stop;
  }

  /** In its own right, and not as an aside. @param {Stop} stop @param {string} card */
  standsOn(stop, card) {
    return Boolean(this.homeOf(stop)) && this.cardOf(stop) === card;
  }

  /** At a card no step has begun, so a correction is an entry of its own. @param {Json} given */
  correct(given) {
    if (this.prompt.kind !== "card") return super.correct(given);
    const [facts, state] = [this.balanced(given), new Map(this.state)];
    for (const key in facts) state.set(key, facts[key]).delete(DOUBT + key);
    [this.state, this.record.answers] = [state, [{ facts }]];
    this.reopenCard();
    this.log("", []);
    this.advance();
  }

  /** Steps of this card that did not apply may do so after a correction. */
  reopenCard() {
    const [stops, card] = [this.stops(), this.cardOf(/** @type {Stop} */ (this.stop))];
    const played = this.lastPlayed();
    const wasSkipped = (/** @type {Stop | undefined} */ stop) =>
      stop?.rule && stop.name !== played && this.standsOn(stop, card);
    let index = this.state.get(INDEX);
    while (wasSkipped(stops[index - 1])) index--;
    this.goTo(index);
  }
}
