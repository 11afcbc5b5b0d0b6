// What the player is asked next. Facts that a step is about to read are asked together.

import { held } from "../engine/entries.js";
import { Domain, FactError, upTo } from "../engine/facts.js";
import { idOf } from "./memory.js";
import { DOUBT } from "./state.js";
import { MOVES } from "./story.js";

/** @import { Json } from "./script.js" */
/** @import { Session } from "./session.js" */
/**
 * A field's `last` is its last value, or null. Its `offset` is what the moves made in this step
 * have added, which the board now shows. A prompt `tells` if the moves so far come before it.
 * @typedef {ReturnType<typeof fieldOf>} Field
 * @typedef {{ kind: string, fields: Field[], text: string, tells: boolean }} Prompt
 */

const MOST_FOLLOWED = 12; // families in one form
const MOST_IN_A_GRID = 60;
const SHORT_LIST = 5; // facts in doubt from an earlier step, which then get no prompt of their own
const FEW = 3; // values of a fact of the moment, which are asked for only as they are read

/** @param {string} key @param {string} question @param {Domain} domain @param {any} last */
export function fieldOf(key, question, domain, last = null, offset = 0) {
  const name = upTo(key, "#");
  const family = name.includes(".") ? name.slice(0, name.lastIndexOf(".")) : name;
  return { key, name, family, question, domain, last, offset };
}

/** @param {string} kind @param {Partial<Prompt>} more @returns {Prompt} */
export function promptOf(kind, more = {}) {
  return { kind, fields: [], text: "", tells: true, ...more };
}

/** The engine wants each fact as it was when the step began. @param {Field[]} fields @param {(field: Field) => any} valueOf */
export function asFacts(fields, valueOf) {
  const before = (/** @type {Field} */ x) =>
    x.offset ? x.domain.clamp(valueOf(x) - x.offset) : valueOf(x);
  return Object.fromEntries(fields.map((each) => [each.key, before(each)]));
}

/** The facts to ask for when `outcome` needs one. `made` has the moves already on the board. */
export class Form {
  /** @param {Session} session @param {Json} outcome @param {Json} made */
  constructor(session, outcome, made) {
    this.session = session;
    this.outcome = outcome;
    this.made = made;
    this.facts = session.rules.facts;
  }

  /** @param {string} key @param {string} question @param {Domain} domain */
  field(key, question, domain) {
    const [name, { lifetimes }] = [upTo(key, "#"), this.session];
    const offset = Object.hasOwn(this.made.adjustments, name) ? this.made.adjustments[name] : 0;
    const isOver =
      lifetimes.expires(name) && (name !== key || lifetimes.endsIn(name, this.outcome.id));
    const last = isOver || lifetimes.isMomentary(name) ? null : this.session.remembered(name);
    const moved = offset && last !== null ? domain.clamp(last + offset) : last;
    return fieldOf(key, question, domain, moved, offset);
  }

  /** @param {Json} outcome */
  asked({ fact, question, type }) {
    return this.field(fact, question, Domain.fromJson(type));
  }

  /** Facts with a last value are followed on that value, to be confirmed at once. */
  fields() {
    const fields = this.withItsLike(this.asked(this.outcome), []);
    for (let count = 0; count < MOST_FOLLOWED && fields[0].last !== null; count++) {
      const found = this.next(fields, (each) => each.last);
      if (!found || found.last === null) break;
      fields.push(...this.withItsLike(found, fields));
    }
    const place = (/** @type {Field} */ each) => this.session.places.get(each.name) ?? -1;
    return fields.sort((a, b) => place(a) - place(b));
  }

  /** What would be asked after these answers, unless moves would come first. @param {Field[]} fields @param {(field: Field) => any} valueOf */
  next(fields, valueOf) {
    try {
      const { outcome } = this.session.attempt([{ facts: asFacts(fields, valueOf) }]);
      if (outcome.outcome !== "needs") return null;
      const isLater = this.session.followsMoves(outcome) && movesIn(outcome) > movesIn(this.made);
      return isLater ? null : this.asked(outcome);
    } catch (error) {
      if (error instanceof FactError) return null;
      throw error;
    }
  }

  /** A grid at a time, and what fell into doubt together. @param {Field} first @param {Field[]} asked */
  withItsLike(first, asked) {
    const { session } = this;
    if (!this.facts.has(first.name) || ["list", "order"].includes(first.domain.base))
      return [first];
    const isOwn = first.last === null && session.stop?.args.includes(first.name.split(".").pop());
    const isAlone = first.key !== first.name || isOwn;
    const like = new Set(
      isAlone ? [] : [...session.familyOf(first.name), ...this.doubtedWith(first)],
    );
    for (const each of [first, ...asked]) like.delete(each.name);
    const others = [...like]
      .filter((key) => !session.current?.given.has(key))
      .map((key) => this.field(key, held(this.facts, key).question, held(this.facts, key).domain))
      .filter((each) => (each.last === null) === (first.last === null));
    const isGrid = FEW <= others.length && others.length < MOST_IN_A_GRID;
    if (first.last !== null || isGrid) return [first, ...others];
    const fields = [first];
    for (let found; (found = this.sureToFollow(fields)) && found.family === first.family;) {
      fields.push(found);
    }
    return fields;
  }

  /** @param {Field} first */
  doubtedWith({ name, domain }) {
    const { session } = this;
    const since = session.state.get(DOUBT + name);
    const doubts = [...session.state].filter(([key]) => key[0] === DOUBT);
    const ridesAlong = (/** @type {number} */ step) =>
      !session.isBrief &&
      step < since &&
      new Set(doubts.filter(([, at]) => at === step).map(([key]) => idOf(key))).size <= SHORT_LIST;
    const found = [];
    for (const [doubt, step] of doubts) {
      const fact = (step === since || ridesAlong(step)) && this.facts.get(doubt.slice(1));
      if (!fact || fact.derive || !session.isInGame(doubt.slice(1))) continue;
      if (session.isBrief && !(domain.kind && fact.domain.kind === domain.kind)) continue;
      if (!session.lifetimes.endsIn(doubt, this.outcome.id)) found.push(doubt.slice(1));
    }
    return found;
  }

  /** @param {Field[]} fields */
  sureToFollow(fields) {
    const { domain, name } = fields[0];
    if (!name.includes(".")) return null;
    const some = domain.values.length ? domain.values : [0, 1, 3].map((x) => domain.clamp(x));
    const samples = domain.base === "flag" ? [true, false] : some.slice(0, 4);
    const found = samples.map((value) => this.next(fields, () => value));
    const isSure = found.every((each) => each?.key === found[0]?.key);
    return isSure && found[0]?.last === null ? found[0] : null;
  }
}

/** @param {Json} outcome */
function movesIn({ trace }) {
  return trace.filter((/** @type {Json} */ line) => MOVES.includes(line.kind)).length;
}
