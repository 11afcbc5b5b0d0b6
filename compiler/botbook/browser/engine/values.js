// Arithmetic, and the ways to go over a kind or keep the best of it. Ties are always kept.

import { FactError, LARGEST, RuleGap, withCommas } from "./facts.js";

/** @typedef {Map<string, number>} Scores */

/** Adding 0 turns −0 into 0. @param {number} number */
export function _sized(number) {
  if (-LARGEST <= number && number <= LARGEST) return number + 0;
  const words = `Stopped at a number beyond the limit of ${withCommas(LARGEST)}.`;
  throw new RuleGap("", words, { limit: "number" });
}

/** @param {number} number @param {number} parts */
export function $roundedUp(number, parts) {
  return Math.ceil(number / parts) + 0;
}

/** Reads the item before the list. @template T @param {T} item @param {T[]} items */
export function $isIn(item, items) {
  return items.includes(item);
}

/**
 * Each is tested and then valued before the next, as that decides which fact is asked for first.
 * @template T, V @param {T[]} source @param {(each: T) => V} value @param {(each: T) => boolean} [where]
 */
export function $values(source, value, where) {
  const found = [];
  for (const each of source) if (!where || where(each)) found.push(value(each));
  return found;
}

/** @param {string[]} source @param {(each: string) => boolean} test */
export function $any(source, test) {
  return source.some(test);
}

/** @param {string[]} source @param {(each: string) => boolean} test */
export function $those(source, test) {
  return source.filter(test);
}

/** @param {number[]} numbers */
export function $total(numbers) {
  return numbers.reduce((sum, each) => sum + each, 0);
}

/** @param {number[]} numbers */
export function $highest(numbers) {
  return numbers.length ? Math.max(...numbers) : 0;
}

/** @param {number[]} numbers */
export function $lowest(numbers) {
  return numbers.length ? Math.min(...numbers) : 0;
}

/** @param {Scores} scores @param {number} wanted */
function scoring(scores, wanted) {
  return [...scores.keys()].filter((name) => scores.get(name) === wanted);
}

/** @param {Scores} scores */
export function _highest(scores) {
  return scoring(scores, Math.max(...scores.values()));
}

/** Unlike the highest, the most is at least one. @param {Scores} scores */
export function _most(scores) {
  return scoring(scores, Math.max(1, ...scores.values()));
}

/** @param {Scores} scores */
export function _outrightMost(scores) {
  const leaders = _most(scores);
  return leaders.length === 1 ? leaders : [];
}

/** @param {Scores} scores */
export function _fewest(scores) {
  return scoring(scores, Math.min(...scores.values()));
}

/** @param {string[]} names @param {string[]} order */
export function _first(names, order) {
  const found = order.find((name) => names.includes(name));
  return found === undefined ? [] : [found];
}

/** @param {string[]} names @param {string[]} order */
export function _last(names, order) {
  return _first(names, [...order].reverse());
}

/**
 * The first of `names` from `start` on, wrapping round; `skip` 1 leaves `start` to the end.
 * @param {string[]} names @param {string[]} track @param {string} start @param {number} skip
 */
export function _onward(names, track, start, skip) {
  const at = track.indexOf(start) + skip;
  return _first(names, [...track.slice(at), ...track.slice(0, at)]);
}

/** @param {string[]} found @param {string} id */
export function _sole(found, id) {
  if (!found.length) throw new FactError(id, `${id} has no value here, as nothing fits`);
  return found[0];
}

/** @param {string} id @param {string} words @returns {never} */
export function _gap(id, words) {
  throw new RuleGap(id, words);
}

/** @param {string} fact @param {string} words @returns {never} */
export function _absent(fact, words) {
  throw new FactError(fact, words);
}

/** @param {string} name */
export function _owner(name) {
  return name === "you" ? "your" : `${name}'s`;
}
