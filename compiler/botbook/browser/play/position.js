// Where a game stands, and what it knows: the part of a session that asks nothing.

import { upTo } from "../engine/facts.js";
import { Lifetimes, USES, idOf } from "./memory.js";
import { PARTS, stopsOf } from "./order.js";
import { placeOfLostStop, playedInThisPart } from "./resuming.js";
import { DOUBT, INDEX, LISTS, PART, STOP, TURN, factsAfter, filtered, stateOf } from "./state.js";
import { inTheGame } from "./step.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Stop } from "./order.js" */
/** @import { Json, Script } from "./script.js" */
/** @import { GameRecord, State } from "./state.js" */
/** @import { Decided } from "./step.js" */

export class Position {
  /** Never changed once it is set here. @type {State} */
  state = new Map();
  /** The state as the record has it. @type {State} */
  logged = new Map();
  /** @type {Set<string>} */
  played = new Set();
  /** @type {Decided | null} */
  current = null;
  /** As far as the player has been told of it. @type {Decided | null} */
  shown = null;
  /** @type {[string, Json, Stop[]]} */
  listed = ["", {}, []];
  /** A state, and what is known in it. @type {[State | null, State]} */
  lastKnown = [null, new Map()];

  /** @param {Script} script @param {Engine} engine @param {GameRecord} record */
  constructor(script, engine, record) {
    this.script = script;
    this.names = script.names;
    this.lifetimes = new Lifetimes(script.lifetimes);
    this.engine = engine;
    this.rules = engine.rules;
    this.record = record;
    const [ids, keys] = [
      this.names.groups.flatMap(([, each]) => each),
      [...this.rules.facts.keys()],
    ];
    const ranks = new Map([...new Set(ids)].map((id, index) => [id, index]));
    const rank = (/** @type {string} */ key) => ranks.get(idOf(key)) ?? ids.length;
    /** The one order in which facts are listed. */
    this.places = new Map(keys.sort((a, b) => rank(a) - rank(b)).map((key, at) => [key, at]));
    this.unused = keys.filter((key) => key.startsWith(`${USES}.`));
  }

  restore() {
    this.logged = stateOf(this.record);
    this.state = this.lifetimes.onResuming(this.logged);
    const [listed, name] = [this.stops(), this.state.get(STOP)];
    this.played = playedInThisPart(this.record, listed, this.rules);
    const index = listed.findIndex((each) => each.name === name);
    if (index >= 0) this.goTo(index);
    else if (name || !this.record.past.length) {
      this.goTo(placeOfLostStop(this.state, listed, this.played));
    }
  }

  stops() {
    const [part, readings] = [this.state.get(PART), this.state.get(LISTS)];
    if (this.listed[0] !== part || this.listed[1] !== readings) {
      const found = PARTS.includes(part) ? stopsOf(this.script.order, part, readings) : [];
      this.listed = [part, readings, found];
    }
    return this.listed[2];
  }

  /** @returns {Stop | null} */
  get stop() {
    return this.stops()[this.state.get(INDEX)] ?? null;
  }

  /** An erratum may have put a step that was played further on. @param {number} wanted */
  goTo(wanted, copy = new Map(this.state)) {
    let index = wanted;
    while (this.played.has(this.stops()[index]?.name)) index++;
    this.state = copy.set(STOP, this.stops()[index]?.name ?? "").set(INDEX, index);
  }

  /** @param {string} part */
  enter(part) {
    const isFirst = this.state.get(PART) === "setup";
    const state = this.lifetimes.afterTurn(this.state, isFirst || part !== "turn");
    state.set(TURN, state.get(TURN) + Number(part === "turn"));
    [this.state, this.played] = [state.set(PART, part).set(LISTS, {}), new Set()];
    this.goTo(0);
  }

  /** The last value of a fact, if the rules still accept it. @param {string} key */
  remembered(key) {
    const value = this.state.get(key);
    return this.rules.facts.get(key)?.domain.accepts(value) ? value : null;
  }

  /** What needs no asking: kept facts that are not in doubt. */
  known() {
    const [{ state }, [before, earlier]] = [this, this.lastKnown];
    if (state === before) return earlier;
    /** @type {State} */
    const known = new Map();
    /** @type {string[]} */
    const doubts = [];
    state.forEach((value, key) => {
      if (key[0] === DOUBT) doubts.push(key.slice(1));
      else if (earlier.get(key) === value) known.set(key, value);
      else if (this.lifetimes.isKept(key) && this.remembered(key) !== null) known.set(key, value);
    });
    for (const key of doubts) known.delete(key);
    for (const key of this.unused) if (!known.has(key)) known.set(key, 0);
    this.lastKnown = [state, known];
    return known;
  }

  /** Every fact that is sure, once the moves told so far are made. */
  factsNow() {
    if (!this.shown) return this.known();
    const after = factsAfter(this.shown.given, this.shown.outcome);
    return filtered(after, (key, value) => this.rules.facts.has(key) && value !== null);
  }

  /** @param {string} kind */
  valuesOf(kind) {
    return inTheGame(this.engine, kind, this.current?.given ?? this.known());
  }

  /** @param {string} key */
  isInGame(key) {
    const [id, ...values] = key.split(".");
    return (this.names.kinds.get(id) ?? []).every(
      (kind, at) => !this.rules.members.has(kind) || this.valuesOf(kind).includes(values[at]),
    );
  }

  /** The facts that differ from it in their last value alone. @param {string} key */
  familyOf(key) {
    const kind = this.names.kinds.get(upTo(key, "."))?.at(-1);
    const start = key.slice(0, key.lastIndexOf("."));
    return kind ? this.valuesOf(kind).map((each) => `${start}.${each}`) : [key];
  }
}
