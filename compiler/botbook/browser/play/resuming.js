// Finds a saved game's place and values in rules that may have changed since.

import { held } from "../engine/entries.js";
import { past, same } from "../engine/facts.js";
import { DOUBT, INDEX, PART, TURN } from "./state.js";

/** @import { Rules } from "../engine/entries.js" */
/** @import { Stop } from "./order.js" */
/** @import { GameRecord, State } from "./state.js" */

/** By name; or by title, if a rule has had another id since. @param {GameRecord} record @param {Stop[]} listed @param {Rules} rules */
export function playedInThisPart(record, listed, rules) {
  const begun = record.past.findLastIndex(({ patch }) => PART in patch || TURN in patch);
  const [steps, stops] = [record.past.slice(begun + 1), listed.filter((each) => each.rule)];
  const names = new Set(stops.map((each) => each.name));
  const found = new Set(steps.map((each) => each.stop).filter((name) => names.has(name)));
  for (const step of steps.filter((each) => !names.has(each.stop))) {
    const renamed = stops.find(
      ({ name, rule }) =>
        past(name, " ") === past(step.stop, " ") &&
        same([held(rules.entries, rule).title], step.told.slice(0, 1)) &&
        !found.has(name),
    );
    if (renamed) found.add(renamed.name);
  }
  return found;
}

/** After the last step that was played, if one is still there. @param {State} state @param {Stop[]} listed @param {Set<string>} played */
export function placeOfLostStop(state, listed, played) {
  const after = listed.findLastIndex((each) => played.has(each.name)) + 1;
  return after || Math.min(state.get(INDEX), Math.max(0, listed.length - 1));
}

/** The kept values that these rules do not know, or no longer accept. They stay in the save. @param {State} state @param {Rules} rules */
export function unusable(state, rules) {
  const lost = [];
  for (const [key, value] of state) {
    const fact = rules.facts.get(key);
    if (key[0] === "!" || key[0] === DOUBT || fact?.domain.accepts(value)) continue;
    const flag = typeof value === "boolean" && (value ? "yes" : "no");
    const said = flag || (Array.isArray(value) ? value.join(", ") || "none" : value);
    lost.push(`${fact?.name ?? key}: ${said}`.replaceAll("_", " "));
  }
  return lost.sort();
}
