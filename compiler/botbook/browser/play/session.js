// A game in progress: moves through the order of play, one answer at a time.
// botbook/play/ is the same in Python, and tests hold the two together.

import { Domain, FactError, past, upTo } from "../engine/facts.js";
import { $total } from "../engine/values.js";
import { newRefusals, ownDeals } from "./deals.js";
import { rolledAt } from "./dice.js";
import { idOf } from "./memory.js";
import { NO_STOP, PARTS, asReading, isLast } from "./order.js";
import { Position } from "./position.js";
import { Form, fieldOf, promptOf } from "./prompts.js";
import { unusable } from "./resuming.js";
import {
  DOUBT,
  INDEX,
  LISTS,
  PART,
  STEPS,
  STOP,
  TURN,
  factsAfter,
  filtered,
  patchBetween,
} from "./state.js";
import { FINISH, START, decideStep } from "./step.js";
import { storyOf } from "./story.js";

/** @import { Deal } from "./deals.js" */
/** @import { Stop } from "./order.js" */
/** @import { Prompt } from "./prompts.js" */
/** @import { Json } from "./script.js" */
/** @import { State } from "./state.js" */
/** @import { Decided } from "./step.js" */
/** @import { Line } from "./story.js" */

const TOLD = ["rule", "action", "change", "favor", "roll", "choice", "gap"];

/** An answer that cannot be taken. The game is as it was. */
export class Refused extends Error {}

export class Session extends Position {
  /** Whether a form has only what its own decision reads. */
  isBrief = true;
  /** For the screen to tell, and to clear. @type {{ stop: Stop, decided: Decided, lines: Line[] }[]} */
  finished = [];
  /** @type {Deal[]} */
  deals = [];
  prompt = promptOf("over");
  /** @type {string[]} */
  lost = [];

  /** Takes the record up where it stands. */
  resume() {
    this.restore();
    this.lost = unusable(this.state, this.rules);
    this.dropAnswersThatNoLongerFit();
    this.advance();
    return this;
  }

  /** @returns {Json} */
  get outcome() {
    return this.current?.outcome ?? {};
  }

  // ---- Deciding ----

  /** Unless it `runs` the step, it has only what the player did beforehand. @param {Json[]} more */
  attempt(more = [], answers = this.record.answers, runs = true) {
    const stop = /** @type {Stop} */ (this.stop);
    const [id, given] = [stop.rule || stop.reads, [...answers, ...more]];
    if (runs)
      return decideStep(this.engine, stop, id, this.lifetimes.reliedOn(this.known(), id), given);
    const early = given.filter((each) => (each.before ?? START) === START && !("buy" in each));
    return decideStep(this.engine, stop, "", this.known(), early);
  }

  /** As `attempt`, but with no offers listed. @param {Json[]} answers */
  trial(answers) {
    const stop = /** @type {Stop} */ (this.stop);
    const id = stop.rule || stop.reads;
    const known = this.lifetimes.reliedOn(this.known(), id);
    return decideStep(this.engine, stop, id, known, answers, true).outcome;
  }

  /** @param {Json[]} more */
  attemptOrError(more = [], answers = this.record.answers) {
    try {
      return this.attempt(more, answers);
    } catch (error) {
      if (error instanceof FactError) return error;
      throw error;
    }
  }

  dropAnswersThatNoLongerFit() {
    const { answers } = this.record;
    while (answers.length && this.stop && this.attemptOrError() instanceof FactError) answers.pop();
  }

  /** Goes on until the player is needed. */
  advance() {
    for (let idleRounds = 0; ;) {
      const [{ stop }, { answers }] = [this, this.record];
      [this.current, this.shown, this.deals] = [null, null, []];
      if (!stop && !PARTS.includes(this.state.get(PART))) {
        this.prompt = promptOf("over", { text: "The game is over." });
        return;
      }
      if (!stop) {
        this.enter(this.state.get(PART) === "setup" ? "turn" : "over");
        this.log("", []);
        continue;
      }
      let prompt = this.visit(stop);
      idleRounds += Number(stop.comesRound && !answers.length);
      if (!prompt && stop.comesRound && idleRounds > 1 && !this.goesOn()) {
        prompt = promptOf("pause", { text: "Another round begins." });
      }
      if (!prompt) {
        this.finish(stop);
      } else if (prompt.kind === "roll" && this.record.auto_roll && !this.deals.length) {
        answers.push({ ...this.rolled(), automatic: true });
      } else {
        this.prompt = prompt;
        return;
      }
    }
  }

  goesOn() {
    return this.record.answers.some((each) => "go" in each);
  }

  /** Decides it as far as can be. Null if the player is not needed. @param {Stop} _ @returns {Prompt | null} */
  visit(_) {
    try {
      this.current = this.shown = this.attempt();
      return this.promptFor(this.outcome);
    } catch (error) {
      if (!(error instanceof FactError)) throw error;
      this.current = this.shown = null;
      return this.goesOn() ? null : promptOf("stuck", { text: error.message });
    }
  }

  /** Those whose moment has not passed with a draw. @returns {Json[]} */
  offers() {
    const closed = this.record.answers.findLast((each) => each.closes)?.moments ?? {};
    const open = (/** @type {Json} */ offer) => ({
      ...offer,
      at: offer.at.filter((/** @type {number} */ x) => !(x <= closed[idOf(offer.favor)])),
    });
    return (this.outcome.offers ?? []).map(open).filter((/** @type {Json} */ x) => x.at.length);
  }

  /** Whether the fact that it needs hangs on the moves before it. @param {Json} outcome */
  followsMoves({ fact, id }) {
    const { lifetimes } = this;
    const isNew = fact.includes("#") || lifetimes.isMomentary(fact) || lifetimes.isRevealed(fact);
    return isNew || lifetimes.endsIn(fact, id);
  }

  /** @param {Json} outcome */
  promptFor(outcome) {
    const kind = outcome.outcome;
    if (this.record.answers.some((each) => each.ends)) return null;
    if (kind === "needs" && !this.followsMoves(outcome)) {
      this.shown = this.asLastTold();
      const fields = new Form(this, outcome, this.shown.outcome).fields();
      return promptOf("facts", { fields, tells: false });
    }
    if ((kind === "decided" || kind === "unknown") && this.goesOn()) return null;
    const form = new Form(this, outcome, outcome);
    if (kind !== "needs" || this.lifetimes.isNews(outcome.fact)) this.deals = ownDeals(this);
    if (kind === "needs") return promptOf("facts", { fields: form.fields() });
    if (kind === "roll") return promptOf("roll", { fields: [form.asked(outcome)] });
    if (kind === "choose") {
      const why = outcome.why + (outcome.who === "you" ? "" : ` To choose: ${outcome.who}.`);
      const fields = [fieldOf(outcome.fact, why, new Domain("kind", "", outcome.options))];
      return promptOf("choose", { fields });
    }
    return this.deals.length || kind === "unknown" ? promptOf("pause") : null;
  }

  lastTold() {
    return this.record.answers.findLast((each) => "told" in each || "rolled" in each);
  }

  asLastTold() {
    const [told, { answers }] = [this.lastTold(), this.record];
    const others = answers.filter((each) => each !== told);
    return this.attempt([], others, Boolean(told));
  }

  /** The question that the moves told so far lead up to. @returns {string} */
  toldAt() {
    if (this.current && this.prompt.tells) return this.outcome.fact ?? FINISH;
    const told = this.lastTold();
    return told ? told.told || Object.keys(told.facts)[0] : START;
  }

  /** What the player has been told of this step. @param {Decided | null} decided */
  lines(decided = this.shown) {
    return decided ? storyOf(this.rules, this.names, decided.outcome, this.record.answers) : [];
  }

  rolled() {
    const place = [TURN, PART, STOP].map((key) => this.state.get(key));
    return rolledAt(this.outcome, [this.record.seed, ...place, this.outcome.fact].join(" "));
  }

  // ---- Moving on ----

  /** @param {Stop} stop */
  finish(stop) {
    const decided = this.current;
    if (!decided) return this.leave(stop, new Map(this.state), null, []);
    const [lines, { trace, value }] = [this.lines(decided), decided.outcome];
    if (lines.length || decided.applies) this.finished.push({ stop, decided, lines });
    const told = stop.rule ? trace.filter((/** @type {Json} */ x) => TOLD.includes(x.kind)) : [];
    const sentences = told.map((/** @type {Json} */ line) => line.sentence);
    this.leave(stop, this.stateAfter(decided), value, sentences);
  }

  /** @param {Decided} decided */
  stateAfter({ given, outcome }) {
    const run = outcome.trace.filter((/** @type {Json} */ line) => line.kind === "rule");
    const ended = this.lifetimes.endedBy(new Set(run.map((/** @type {Json} */ x) => x.rule)));
    const [state, sure] = [this.lifetimes.ended(this.state, ended), this.known()];
    const isAsKept = (/** @type {string} */ key, /** @type {any} */ value) =>
      sure.get(key) === value && state.has(key) && !(ended.size && ended.has(idOf(key)));
    const before = filtered(given, (key, value) => !isAsKept(key, value));
    for (const key in outcome.adjustments) {
      if (given.has(key)) before.set(key, given.get(key));
      else if (state.has(key)) before.set(key, this.remembered(key));
    }
    for (const [key, value] of factsAfter(before, outcome)) {
      const [fact, isChanged] = [this.rules.facts.get(key), Object.hasOwn(outcome.changes, key)];
      if (!fact || this.lifetimes.isMomentary(key)) continue;
      if (value !== null) {
        state.set(key, typeof value === "number" ? fact.domain.clamp(value) : value);
        if (given.has(key) || isChanged) state.delete(DOUBT + key);
      } else if (this.lifetimes.expires(key)) {
        state.delete(key);
      } else if (isChanged) {
        if (given.has(key)) state.set(key, given.get(key));
        if (state.has(key)) state.set(DOUBT + key, state.get(STEPS));
      }
    }
    return state;
  }

  /** @param {Stop} stop @param {State} after @param {any} value what it read @param {string[]} told */
  leave(stop, after, value, told) {
    const state = stop.endsTurn && !isLast(stop) ? this.lifetimes.afterTurn(after) : after;
    this.state = state.set(STEPS, state.get(STEPS) + 1);
    if (state.get(PART) !== "ending" && this.isCutShort()) {
      this.enter("ending");
    } else if (isLast(stop)) {
      this.enter(value ? "ending" : "turn");
    } else {
      if (stop.reads) state.set(LISTS, { ...state.get(LISTS), [stop.name]: asReading(value) });
      this.goTo(state.get(INDEX) + 1, state);
    }
    this.log(stop.name, told);
  }

  /** By the player's word, or by what the game keeps. */
  isCutShort() {
    const { endIf } = this.script;
    if (!endIf || this.state.get(endIf.id)) return Boolean(endIf);
    if (!endIf.isWorkedOut || this.state.get(PART) === "setup") return false;
    return Boolean(decideStep(this.engine, NO_STOP, endIf.id, this.known(), []).outcome.value);
  }

  /** A step that was skipped leaves no entry; its patch joins the one before. @param {string} stop @param {string[]} told */
  log(stop, told) {
    const [{ past: steps, answers }, patch] = [this.record, patchBetween(this.logged, this.state)];
    if (told.length || answers.length || !steps.length) steps.push({ stop, answers, told, patch });
    else Object.assign(steps[steps.length - 1].patch, patch);
    [this.logged, this.record.answers] = [this.state, []];
  }

  // ---- What the player does ----

  /** Answers the prompt, having made the moves that were told before it. @param {Json} answer */
  reply(answer) {
    if (!(this.prompt.tells && this.prompt.fields.length && this.current))
      return this.answer(answer);
    const told = this.outcome.fact;
    this.answer({ ...answer, told, ...(this.lifetimes.isNews(told) ? { closes: true } : {}) });
  }

  /** Puts facts right as the board now shows them. @param {Json} given */
  correct(given) {
    const [values, outcome] = [this.balanced(given), this.shown?.outcome];
    const changed = { ...outcome?.changes, ...outcome?.adjustments };
    const isLate = Object.keys(values).some((key) => Object.hasOwn(changed, key));
    this.answer(isLate ? { put: values, before: this.toldAt() } : { facts: values });
  }

  /** Correcting one holder's share of the purse moves the difference to or from another. @param {Json} values */
  balanced(values) {
    const facts = new Map([...this.factsNow(), ...Object.entries(values)]);
    const [holders, total] = this.engine.purse(facts) ?? [[], 0];
    const sums = Object.fromEntries(holders.map((x) => [x, facts.get(x) ?? this.remembered(x)]));
    if (!holders.some((x) => x in values) || Object.values(sums).includes(null)) return values;
    const [missing, other] = [
      total - $total(Object.values(sums)),
      holders.find((x) => !(x in values)),
    ];
    if (missing && (!other || sums[other] + missing < 0)) {
      throw new Refused(`${holders.join(" and ")} must total ${total}.`);
    }
    return { ...sums, ...values, ...(missing && other ? { [other]: sums[other] + missing } : {}) };
  }

  /** Once the final steps have begun, the fact changes them and cuts none of them short. */
  endEarly() {
    const id = String(this.script.endIf?.id);
    this.answer({ facts: { [id]: true }, ends: this.state.get(PART) !== "ending" });
  }

  /** Takes an answer, or throws `Refused` and leaves the game as it was. @param {Json} answer */
  answer(answer) {
    if (!this.stop) throw new Refused("The game is over; undo goes back.");
    const [answers, taken] = [this.answersThatOutlast(answer), { ...answer }];
    if (!("go" in answer)) {
      const tried = this.attemptOrError([answer], answers);
      if (tried instanceof FactError) throw new Refused(tried.message);
      const [reason] = newRefusals(this.outcome, tried.outcome);
      if (reason && ("buy" in answer || "settle" in answer))
        throw new Refused(`Refused: ${reason}.`);
    }
    if (answers.length < this.record.answers.length) taken.replaces = this.record.answers;
    if (Object.keys(this.current?.moments ?? {}).length) taken.moments = this.current?.moments;
    this.record.answers = [...answers, taken];
    this.advance();
  }

  /** A favor changes what follows it, so choices made after its moment are asked again. @param {Json} answer */
  answersThatOutlast({ buy = "" }) {
    const [favor, moment] = [idOf(upTo(buy, "@")), Number(past(buy, "@") || 1)];
    const isPassing = (/** @type {string} */ key) =>
      idOf(key) === "choice" || this.lifetimes.isMomentary(upTo(key, "#"));
    return this.record.answers.filter(
      ({ facts = {}, moments = {} }) =>
        !(moments[favor] >= moment && Object.keys(facts).some(isPassing)),
    );
  }

  /** The answer that `undo` would take back, with the name of its stop. @returns {[Json, string] | null} */
  lastAnswer() {
    const { past: steps, answers } = this.record;
    for (const step of [...steps, { answers, stop: this.state.get(STOP) }].reverse()) {
      const found = step.answers.findLast((each) => !each.automatic);
      if (found) return [found, step.stop];
    }
    return null;
  }

  undo() {
    const { record } = this;
    if (!this.lastAnswer()) return false;
    for (let isDone = false; !isDone;) {
      while (!record.answers.length) record.answers = record.past.pop()?.answers ?? [];
      const undone = /** @type {Json} */ (record.answers.pop());
      record.answers = undone.replaces ?? record.answers;
      isDone = !undone.automatic;
    }
    this.restore();
    this.dropAnswersThatNoLongerFit();
    this.advance();
    return true;
  }
}
