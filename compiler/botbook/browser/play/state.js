// What a game remembers between steps. It is one flat map, so that a step is a small patch.

import { same } from "../engine/facts.js";

/** @import { Json } from "./script.js" */
/**
 * @typedef {Map<string, any>} State
 * @typedef {{ stop: string, answers: Json[], told: string[], patch: Json }} Played
 * @typedef {{
 *   game: string, rules: string, seed: number, auto_roll: boolean, start: Json, past: Played[],
 *   answers: Json[],
 * }} GameRecord
 */

// Keys of the state that are not facts. A fact's name never starts with `!`.
export const [PART, STOP, INDEX, TURN] = ["!part", "!stop", "!index", "!turn"];
export const [LISTS, STEPS, LASTING] = ["!lists", "!steps", "!lasting"];
export const DOUBT = "?"; // `?name` holds the step at which a remembered fact fell into doubt

/** @param {{ game: string, version: string }} rules @param {number} seed @param {Json} facts @returns {GameRecord} */
export function newRecord({ game, version }, seed, facts) {
  const place = { [PART]: "setup", [STOP]: "", [INDEX]: 0, [TURN]: 0, [LISTS]: {}, [STEPS]: 0 };
  const start = { ...place, ...facts };
  return { game, rules: version, seed, auto_roll: false, start, past: [], answers: [] };
}

/** @param {State} before @param {State} after */
export function patchBetween(before, after) {
  /** @type {Json} */
  const patch = {};
  let added = 0;
  after.forEach((value, key) => {
    const was = before.get(key);
    if (was !== value && !same(was, value)) patch[key] = value;
    if (was === undefined) added++;
  });
  if (before.size + added === after.size) return patch;
  for (const key of before.keys()) if (!after.has(key)) patch[key] = null;
  return patch;
}

/** As the current step began. Nothing is decided again to find it. @param {GameRecord} record */
export function stateOf(record) {
  const state = new Map(Object.entries(record.start));
  for (const { patch } of record.past) for (const key in patch) state.set(key, patch[key]);
  for (const [key, value] of state) if (value === null) state.delete(key);
  return state;
}

/** @param {State} facts @param {Json} outcome */
export function factsAfter(facts, { changes = {}, adjustments = {} }) {
  const after = new Map(facts);
  for (const key in changes) after.set(key, changes[key]);
  for (const key in adjustments) {
    if ((after.get(key) ?? null) !== null) after.set(key, after.get(key) + adjustments[key]);
  }
  return after;
}

/** @param {State} state @param {(key: string, value: any) => unknown} isKept @returns {State} */
export function filtered(state, isKept) {
  const found = new Map();
  state.forEach((value, key) => isKept(key, value) && found.set(key, value));
  return found;
}
