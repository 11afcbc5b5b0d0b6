// Ways on a map, and the search for its best connected set.

import { held } from "./entries.js";
import { RuleGap, withCommas } from "./facts.js";
import { $total } from "./values.js";

/** @import { Board } from "./board.js" */
/**
 * @typedef {(place: string) => string[]} Links
 * @typedef {(place: string) => boolean} Passes
 * @typedef {(place: string) => number} Score more is better
 * @typedef {{
 *   title: string, links: Links, start: string, passes: Passes, most: number,
 *   sortOf: (place: string) => unknown, mostSorts: number,
 * }} Search
 */

const SEARCH_BOUND = 200_000;

/**
 * `far` if there is no way. Only the places between the two must pass.
 * @param {Links} links @param {string} start @param {string} goal @param {Passes} passes @param {number} far
 */
export function _distance(links, start, goal, passes, far) {
  const seen = new Set([start]);
  for (let front = [start], steps = 0; front.length; steps++) {
    if (front.includes(goal)) return steps;
    const reached = front.flatMap((here) => (!steps || passes(here) ? links(here) : []));
    front = [...new Set(reached)].filter((each) => !seen.has(each));
    for (const each of front) seen.add(each);
  }
  return far;
}

/**
 * The best set, in an order in which each place is linked to an earlier one.
 * @param {Board} g @param {string} title @param {Links} links @param {string} start
 * @param {Passes} passes @param {number} most @param {(place: string) => unknown} sortOf
 * @param {number} mostSorts @param {[string, Score][]} aims "total" or "best", and a score
 * @returns {string[]}
 */
export function _connected(g, title, links, start, passes, most, sortOf, mostSorts, aims) {
  const search = { title, links, start, passes, most, sortOf, mostSorts };
  const places = withinReach(search);
  if (!places.length) return [];
  const weights = new Map(places.map((x) => [x, aims[0][0] === "total" ? aims[0][1](x) : 0]));
  const isFree = places.length <= most && new Set(places.map((x) => sortOf(x))).size <= mostSorts;
  const takesAll = isFree && Math.min(...weights.values()) > 0;
  const shape = places.map((each) => [links(each), sortOf(each)]);
  const memo = `~${JSON.stringify([start, most, mostSorts, [...weights], shape])}`;
  if (!g.now.has(memo)) g.now.set(memo, takesAll ? [places] : heaviest(g, search, weights));
  /** @type {string[][]} */
  let sets = g.now.get(memo);
  const scores = aims.map(([, score]) => scoredOnce(score));
  for (const [index, [how]] of aims.entries()) {
    if (sets.length < 2) break;
    g.charge($total(sets.map((each) => each.length)));
    const merits = sets.map((each) => merit(how, each.map(scores[index])));
    const best = merits.reduce((a, b) => (compared(a, b) < 0 ? b : a));
    sets = sets.filter((_, at) => !compared(merits[at], best));
  }
  return bestFirst(search, sets[0], scores);
}

/** @param {Score} score @returns {Score} */
function scoredOnce(score) {
  const known = new Map();
  return (place) => known.get(place) ?? known.set(place, score(place)).get(place);
}

/** @param {string} how @param {number[]} scores */
function merit(how, scores) {
  return how === "total" ? [$total(scores)] : scores.sort((a, b) => b - a);
}

/** By the first difference, and then by length. @param {number[]} a @param {number[]} b */
function compared(a, b) {
  const at = a.findIndex((each, index) => index < b.length && each !== b[index]);
  return at < 0 ? a.length - b.length : a[at] - b[at];
}

/** No fact is read of a place that no set could hold. @param {Search} search */
function withinReach({ links, start, passes, most, sortOf, mostSorts }) {
  const found = [];
  const seen = new Set([start]);
  for (let front = [start], size = 0; size < most && mostSorts > 0 && front.length; size++) {
    front = front.filter((each) => passes(each));
    found.push(...front);
    front = [...new Set(front.flatMap((here) => links(here)))].filter((each) => !seen.has(each));
    if (mostSorts === 1) front = front.filter((each) => sortOf(each) === sortOf(start));
    for (const each of front) seen.add(each);
  }
  return found;
}

/**
 * Meets each set once: a place on its edge is either taken, or left out for good.
 * @param {Board} g @param {Search} search @param {Map<string, number>} weights
 */
function heaviest(g, search, weights) {
  const { start, most, mostSorts } = search;
  const places = [...weights.keys()];
  const weight = (/** @type {string} */ place) => held(weights, place);
  const links = new Map(places.map((x) => [x, search.links(x).filter((y) => weights.has(y))]));
  const sorts = new Map(places.map((each) => [each, search.sortOf(each)]));
  const heavy = places.filter((each) => weight(each) > 0).sort((a, b) => weight(b) - weight(a));
  let [best, tried, found] = [weight(start), 0, [[start]]];
  /** @type {[string[], number, string[], string[]][]} */
  const waiting = [[[start], best, held(links, start), [start]]];
  for (let next; (next = waiting.pop());) {
    const [chosen, total, [place, ...others], before] = next;
    const room = most - chosen.length;
    if (place === undefined || room < 1) continue;
    if (++tried > SEARCH_BOUND) {
      const words = `Stopped in the search "${search.title}", at the limit of ${withCommas(SEARCH_BOUND)} sets.`;
      const advice = " Let it take fewer places, or pass through fewer.";
      throw new RuleGap("", words + advice, { limit: "search" });
    }
    g.charge(weights.size >> 1);
    const hoped = heavy.filter((each) => !before.includes(each)).slice(0, room);
    if (total + $total(hoped.map(weight)) < best) continue;
    const [settled, grown, sum] = [[...before, place], [...chosen, place], total + weight(place)];
    waiting.push([chosen, total, others, settled]);
    if (new Set(grown.map((each) => sorts.get(each))).size > mostSorts) continue;
    if (sum > best) [found, best] = [[], sum];
    if (sum === best) found.push(grown);
    const fresh = held(links, place).filter((x) => !settled.includes(x) && !others.includes(x));
    waiting.push([grown, sum, [...others, ...fresh], settled]);
  }
  return found;
}

/** @param {Search} search @param {string[]} members @param {Score[]} scores */
function bestFirst(search, members, scores) {
  const [left, found] = [new Set(members), /** @type {string[]} */ ([])];
  for (let edge = [search.start]; edge.length;) {
    let tied = edge;
    for (const score of scores) {
      if (tied.length < 2) break;
      const best = Math.max(...tied.map(score));
      tied = tied.filter((each) => score(each) === best);
    }
    left.delete(tied[0]);
    found.push(tied[0]);
    edge = [...new Set([...edge, ...search.links(tied[0])])].filter((each) => left.has(each));
  }
  return found;
}
