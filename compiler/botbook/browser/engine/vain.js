// Refuses a favor that changes nothing, found by deciding with and without it.

import { NOTHING_YET, withKey } from "./board.js";
import { FactError, same, upTo } from "./facts.js";
import { favorOf } from "./favors.js";

/** @import { Decision } from "./decision.js" */
/**
 * @typedef {Record<string, any>} Result
 * @typedef {[Decision, Result]} Attempt
 * @typedef {[string[], Map<string, number>]} Basket purchases, and the spare steps that each cancels
 * @typedef {(basket: Basket, dice: Map<string, any> | null) => Attempt} Attempter
 */

const MOST_COMPARED = 12; // purchases in one decision
const MOST_CANCELLED = 5;
const MOST_FUTURES = 200; // ways for the dice to fall

/** @param {string[]} purchases @param {Attempter} decide @returns {Attempt} */
export function withoutTheVain(purchases, decide) {
  const whole = decide([purchases, NOTHING_YET], null);
  if (purchases.length > MOST_COMPARED || !purchases.some((x) => isSuspect(whole, x))) return whole;
  /** @type {Attempter} */
  const attempt = (basket, dice) => {
    const isWhole = !dice && same(basket[0], purchases) && ![...basket[1].values()].some(Boolean);
    return isWhole ? whole : decide(basket, dice);
  };
  /** @type {[string[], string[], Map<string, number>]} */
  let [kept, vain, cancelling] = [[], [], NOTHING_YET];
  for (const [index, purchase] of purchases.entries()) {
    const key = upTo(purchase, "@");
    // It is judged along with later favors, which it may serve; one that cancels a step, alone.
    const stacks = favorOf(whole[0].rules, key).effect;
    const later = purchases.slice(index + 1).filter((each) => stacks || upTo(each, "@") !== key);
    /** @type {Map<string, number> | null} */
    let more = cancelling;
    try {
      more = makingItCount(attempt, [...kept, ...later], purchase, cancelling);
    } catch (error) {
      // The answers given may fit only the decision with every favor.
      if (!(error instanceof FactError)) throw error;
    }
    if (more) [kept, cancelling] = [[...kept, purchase], more];
    else vain = [...vain, key];
  }
  const [g, result] = attempt([kept, cancelling], null);
  result.refused?.push(...vain.map((favor) => ({ favor, reason: "it would change nothing" })));
  return [g, result];
}

/**
 * Null if it cannot. A favor that only uses up a list's step uses up the spare ones too.
 * @param {Attempter} attempt @param {string[]} others @param {string} purchase @param {Map<string, number>} cancelling
 */
function makingItCount(attempt, others, purchase, cancelling) {
  const bought = [...others, purchase];
  const tried = attempt([bought, cancelling], null);
  if (!isSuspect(tried, purchase)) return cancelling;
  const id = upTo(upTo(purchase, "@"), ".");
  const tries = favorOf(tried[0].rules, id).effect ? 1 : MOST_CANCELLED;
  for (let extra = 0; extra < tries; extra++) {
    const more = withKey(cancelling, id, (cancelling.get(id) ?? 0) + extra);
    if (canDiffer(attempt, [bought, more], [others, cancelling])) return more;
  }
  return null;
}

/** @param {Attempt} tried @param {string} purchase */
function isSuspect([g], purchase) {
  const key = upTo(purchase, "@");
  return g.events.some((x) => x.favor === key && x.pay) && favorOf(g.rules, key).mustMatter;
}

/**
 * However the dice fall: what one roll happens to undo is no ground for a refund.
 * @param {Attempter} attempt @param {Basket} one @param {Basket} other
 */
function canDiffer(attempt, one, other) {
  const futures = [new Map()];
  for (const dice of futures) {
    const [[g, result], rival] = [attempt(one, dice), attempt(other, dice)];
    if (futures.length > MOST_FUTURES || !same(effectOf([g, result]), effectOf(rival))) return true;
    if (result.outcome === "roll") {
      const { low, high, values } = g.fact(upTo(result.fact, "#")).domain;
      const length = (high || MOST_FUTURES) + 1 - (low ?? 0);
      const falls = result.pile
        ? values.filter((each) => Object.hasOwn(result.pile, each))
        : Array.from({ length }, (_, step) => (low ?? 0) + step);
      for (const each of falls) futures.push(withKey(dice, result.fact, each));
    } else if (result.outcome !== "decided" && result.outcome !== "unknown") {
      return true; // it cannot be told yet
    }
  }
  return false;
}

/** @param {Attempt} attempt */
function effectOf([g, { fact, dice, pile, events, changes, adjustments }]) {
  const purse = g.rules.purse ? [`${g.rules.purse.fact}.`, "used."] : [];
  const deeds = events.filter((/** @type {Result} */ each) => each.action !== "favor");
  const changed = Object.entries({ ...changes, ...adjustments });
  const others = changed.filter(([key]) => !purse.some((start) => key.startsWith(start)));
  return [fact, dice, pile, deeds, Object.fromEntries(others)];
}
