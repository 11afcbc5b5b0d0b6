// Decides the current step from the remembered facts and the answers given in it so far.

import { Decision } from "../engine/decision.js";
import { $entry, held } from "../engine/entries.js";
import { glance, settleFavor } from "../engine/favors.js";
import { withoutTheVain } from "../engine/vain.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Stop } from "./order.js" */
/** @import { Json } from "./script.js" */
/** @import { State } from "./state.js" */
/** @typedef {{ outcome: Json, given: State, moments: Json, applies: boolean, read: string[] }} Decided */

export const START = "start"; // stands for the moment before a step's first question
export const FINISH = "finish"; // and this for the pause at its end

/**
 * An answer holds `facts`, a favor to `buy`, or something done `before` a question was answered:
 * a favor of an open window to `settle`, or facts to `put` right. With no `id`, only those last
 * are played.
 * @param {Engine} engine @param {Stop} stop @param {string} id @param {State} known @param {Json[]} answers
 * @returns {Decided}
 */
export function decideStep(engine, stop, id, known, answers, isTrial = false) {
  const entry = entryOf(engine, id);
  const answered = Object.assign({}, ...answers.map((each) => each.facts));
  const recalled = {
    has: (/** @type {string} */ x) => known.has(x) && !Object.hasOwn(answered, x),
  };
  const args = entry.params.slice(0, stop.args.length).map(([name], at) => [name, stop.args[at]]);
  const fresh = { ...answered, ...Object.fromEntries(args) };
  const [given, checked] = [new Map(known), engine.checked(fresh, entry.params)];
  for (const key in fresh) given.set(key, fresh[key]);
  const options = [...checked].filter(([key]) => !given.has(key));
  const buy = answers.filter((each) => "buy" in each).map((each) => each.buy);
  const [g, outcome] = withoutTheVain(buy, ([purchases, cancelling], dice) => {
    const g = engine.again(id, given, purchases);
    for (const [key, value] of options) g.given.set(key, value);
    Object.assign(g, { recalled, cancelling, dice, listsOffers: !(isTrial || dice) });
    let waiting = answers.filter((each) => "before" in each);
    const play = (/** @type {string} */ question) => {
      const due = waiting.filter((each) => each.before === question);
      waiting = waiting.filter((each) => each.before !== question);
      for (const each of due) playInterlude(g, each);
    };
    if (waiting.length) g.beforeAsking = play;
    const result = engine.finish(g, () => {
      play(START);
      const value = id ? engine.decide(g, entry, true) : null;
      while (waiting.length) play(waiting[0].before); // those whose question no longer comes up
      return value;
    });
    return [g, result];
  });
  const applies = Boolean(stop.rule) && g.trace.some((line) => line.kind === "rule");
  const read = [...g.asRead.keys()];
  return { outcome, given, moments: Object.fromEntries(g.moments), applies, read };
}

/** Here an id can also be a fact. @param {Engine} engine @param {string} id */
function entryOf({ rules }, id) {
  if (!id) return $entry("rule", "", "", () => null);
  const asFact = () => ({ domain: held(rules.facts, id).domain });
  return rules.entries.get(id) ?? $entry("fact", id, "", (g) => g.read(id), asFact());
}

/** @param {Decision} g @param {Json} interlude */
function playInterlude(g, { put = {}, settle = "" }) {
  for (const key in put) g.put(key, put[key]);
  if (!settle) return;
  const [{ rule, source, locals }, names] = [g, [...g.now].filter(([key]) => key[0] === "@")];
  settleFavor(g, settle, null);
  Object.assign(g, { rule, source, locals });
  for (const [key, value] of names) g.now.set(key, value);
}

/** What `read` gives, or null if the facts do not tell. @param {Engine} engine @param {State} facts @param {(g: any) => any} read */
export function peekAt({ rules }, facts, read) {
  const g = new Decision(rules, facts, "");
  g.recalled = facts;
  return glance(g, read);
}

/** A kind's values, without those that the facts rule out. @param {Engine} engine @param {string} kind @param {State} facts @returns {string[]} */
export function inTheGame({ rules }, kind, facts) {
  const members = rules.members.get(kind);
  const found = members && glance(new Decision(rules, facts, kind), members);
  return found?.length ? found : rules.kinds[kind].values;
}
