// The favors that can be bought now, each tried out: its true price, and what it would change.

import { FactError, same, upTo } from "../engine/facts.js";
import { favorOf } from "../engine/favors.js";

/** @import { Purse } from "../engine/entries.js" */
/** @import { Json } from "./script.js" */
/** @import { Session } from "./session.js" */
/**
 * A deal's `obstacle` is why it cannot be paid for, and `before` the move that it would precede.
 * A trial `isAssumed` if it leans on facts' last values.
 * @typedef {{
 *   favor: string, title: string, price: string, change: string, obstacle: string, answer: Json,
 *   before: string,
 * }} Deal
 * @typedef {{ outcome: Json, refusals: string[], isAssumed: boolean, isInVain: boolean }} Trial
 */

const MOST_MOMENTS = 12;
const MOST_ASSUMED = 40;

/** Those of this step. One that would be refused, or change nothing, is left out. @param {Session} session */
export function ownDeals(session, everyMoment = false) {
  return session.offers().flatMap((offer) => {
    /** @type {Deal[]} */
    const own = [];
    for (const moment of offer.at.slice(0, MOST_MOMENTS)) {
      const deal = triedDeal(session, offer, { buy: `${offer.favor}@${moment}` });
      if (deal && !own.some((x) => x.change === deal.change && x.before === deal.before)) {
        own.push(deal);
      }
      if (own.length && (own[0].obstacle || !everyMoment)) break;
    }
    return own;
  });
}

/** Those of the windows that stay open across steps. @param {Session} session */
export function standingDeals(session) {
  const facts = Object.fromEntries(session.factsNow());
  const found = [];
  for (const window of (session.current && session.stop?.windows) ?? []) {
    for (const offer of session.engine.offers(window, facts)) {
      const { rule, limit } = favorOf(session.rules, offer.favor);
      const bought = session.record.answers.filter((each) => each.settle === offer.favor).length;
      if (rule !== window || (limit && limit <= bought)) continue;
      found.push(triedDeal(session, offer, { settle: offer.favor, before: session.toldAt() }));
    }
  }
  return found.filter((each) => each !== null);
}

/** @param {Session} session @param {Json} offer @param {Json} answer @returns {Deal | null} */
function triedDeal(session, offer, answer) {
  const [before, trial] = [session.outcome, trialOf(session, answer, {})];
  if (!trial) return null;
  const tooDear = offer.affordable === false ? `it costs ${offer.pay}` : "";
  const obstacle = trial.refusals.find((each) => each.startsWith("it costs")) ?? tooDear;
  if (trial.isInVain && !obstacle) return null;
  const after = trial.outcome;
  let change = "buy" in answer ? changeIn(before, trial) : "";
  const isChoice = after.outcome === "choose" && before.outcome !== "choose";
  if (isChoice && !obstacle && after.options.length < 3) {
    const ways = [];
    for (const option of after.options) {
      const way = trialOf(session, answer, { [after.fact]: option });
      if (way && !way.isInVain) ways.push([after.labels[option], changeIn(before, way)]);
    }
    if (!ways.length) return null;
    if (ways.every(([, words]) => words)) {
      change = ways.map(([label, words]) => `If “${label}”: ${words}`).join(" ");
    }
  }
  const saysMore = offer.effect !== `${offer.title}.`;
  if (!change && saysMore && (goesOn(after) || trial.refusals.length)) change = offer.effect;
  const unsettled = offer.if?.filter((/** @type {string} */ x) => !x.startsWith("it is possible"));
  if (unsettled?.length) change += ` Only if ${unsettled.join(", and ")}.`;
  const paid = (/** @type {Json} */ { events }) =>
    events.filter((/** @type {Json} */ each) => each.favor === offer.favor);
  return {
    favor: offer.favor,
    title: offer.title,
    price: priceOf(session, offer, paid(after).slice(paid(before).length)),
    change: change.trim(),
    obstacle,
    answer,
    before: parting(before, after)[0][0] ?? "",
  };
}

/** @param {Session} session @param {Json} answer @param {Json} chosen @returns {Trial | null} */
function trialOf(session, answer, chosen) {
  /** @type {[Json[], Json]} */
  const [answers, assumed] = [session.answersThatOutlast(answer), {}];
  /** @type {Json} */
  let outcome = {};
  for (let count = 0; count < MOST_ASSUMED; count++) {
    try {
      outcome = session.trial([...answers, { ...answer, facts: { ...chosen, ...assumed } }]);
    } catch (error) {
      if (error instanceof FactError) return null;
      throw error;
    }
    const key = outcome.outcome === "needs" ? outcome.fact : "";
    if (session.remembered(key) === null || session.lifetimes.expires(key)) break;
    assumed[key] = session.remembered(key);
  }
  const refusals = newRefusals(session.outcome, outcome);
  const isAssumed = Object.keys(assumed).length > 0;
  return { outcome, refusals, isAssumed, isInVain: refusals.length > 0 && !isAssumed };
}

/** @param {Json} before @param {Json} after @returns {string[]} */
export function newRefusals(before, after) {
  /** @type {Json[][]} */
  const [earlier, later] = [before.refused ?? [], after.refused ?? []];
  return later.filter((x) => !earlier.some((each) => same(each, x))).map((x) => x.reason);
}

/** @param {Json} outcome */
function goesOn({ outcome }) {
  return outcome === "choose" || outcome === "needs";
}

/** As far as it can be told yet. @param {Json} before @param {Trial} trial */
function changeIn(before, { outcome, refusals, isAssumed }) {
  const [was, now] = parting(before, outcome);
  if (refusals.length || !(now.length || (was.length && !goesOn(outcome)))) return "";
  const lead = !now.length ? "It would skip" : was.length ? "Instead" : "Then";
  const moves = (now.length ? now : was).join(" ") + (goesOn(outcome) ? " …" : "");
  return `${lead}${isAssumed ? ", going by last values" : ""}: ${moves}`;
}

/** The moves of each, from the first that differs. @param {Json} before @param {Json} after */
function parting(before, after) {
  const [was, now] = [doings(before), doings(after)];
  let alike = 0;
  while (alike < was.length && was[alike] === now[alike]) alike++;
  return [was.slice(alike), now.slice(alike)];
}

/** @param {Session} session @param {Json} offer @param {Json[]} payments */
function priceOf({ rules }, offer, payments) {
  const way = ["pay", "get"].find((word) => [...payments, offer].some((each) => word in each));
  if (!way) return "the price depends";
  const { labels } = rules.kinds[/** @type {Purse} */ (rules.purse).kind];
  const said = payments.map((each) => {
    const [who, short] = [labels[each.player], each[way] < offer[way] ? ` of ${offer[way]}` : ""];
    return `${who} ${way}${who === "you" ? "" : "s"} ${each[way]}${short}`;
  });
  return said.join(" and ") || `${way} ${offer[way]}`;
}

/** @param {Json} outcome @returns {string[]} */
function doings({ trace, outcome, question }) {
  const moves = trace.filter((/** @type {Json} */ x) => x.kind === "action" || x.kind === "change");
  const said = moves.map((/** @type {Json} */ line) => line.sentence);
  return outcome === "roll" ? [...said, `${upTo(question, ".")}.`] : said;
}
