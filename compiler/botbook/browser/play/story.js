// A step's trace as the player hears it: each move, and why a rule makes none.

import { held } from "../engine/entries.js";
import { same } from "../engine/facts.js";
import { favorOf } from "../engine/favors.js";

/** @import { Rules } from "../engine/entries.js" */
/** @import { Json, Script } from "./script.js" */
/**
 * @typedef {[string, string]} Line a kind of trace line, or `idle`; and its words
 * @typedef {{
 *   rule: string, title: string, speaks: boolean, isStep: boolean, parts: (Line | Run)[],
 *   reason?: string, hasMoves?: boolean,
 * }} Run one run of a rule, which `speaks` if it is news that it does nothing
 */

export const MOVES = ["action", "change", "favor", "roll", "note", "gap"];

/** @param {Rules} rules @param {Script["names"]} names @param {Json} outcome @param {Json[]} answers */
export function storyOf(rules, names, outcome, answers) {
  const faces = answers.filter((each) => each.rolled).map((each) => each.faces);
  /** @type {Run[]} */
  const running = [{ rule: "", title: "", speaks: false, isStep: false, parts: [] }];
  const top = () => running[running.length - 1];
  let before = { kind: "", sentence: "" };
  for (const line of outcome.trace) {
    const { kind, sentence, rule } = line;
    if (kind === "rule") {
      while (running.length > 1 && !names.calls.get(top().rule)?.includes(rule)) running.pop();
      const isStep = running.length === 1;
      const speaks = names.doers.has(rule) && (isStep || Boolean(held(rules.entries, rule).when));
      const run = { rule, title: sentence, speaks, isStep, parts: [] };
      top().parts.push(run);
      running.push(run);
    }
    while (top().rule !== rule && running.some((each) => each.rule === rule)) running.pop();
    if (kind === "change" && names.starters.has(rule)) continue;
    if (MOVES.includes(kind) || (kind === "value" && before.kind === "roll")) {
      const dice = kind === "roll" ? faces.shift() : null;
      const words = sentence + (dice?.length ? ` The dice show ${dice.join(" ")}.` : "");
      top().parts.push([kind, kind === "gap" ? `No rule covers this. ${words}` : words]);
      for (const each of running) each.hasMoves = true;
    } else {
      const reason = reasonFor(names, line, before);
      if (reason) for (const each of running) each.reason = reason;
    }
    before = line;
  }
  /** @type {Line[]} */
  const lines = [];
  for (const told of linesOf(running[0], outcome.outcome === "decided" ? [] : running)) {
    if (told[0] !== "idle" || !lines.some((each) => same(each, told))) lines.push(told);
  }
  for (const { favor, reason } of outcome.refused ?? []) {
    lines.push(["idle", `Not bought: ${favorOf(rules, favor).title}. The reason: ${reason}.`]);
  }
  return lines;
}

/** @param {Script["names"]} names @param {Json} line @param {Json} before */
function reasonFor(names, { kind, sentence }, before) {
  if (kind === "test") return names.excuses.get(sentence) ?? "";
  const why = /Does nothing: (.*?)\.?$/s.exec(sentence)?.[1] ?? "";
  if (kind !== "nothing" || why === "none of its steps applies") return "";
  const isChoice = why.endsWith(" fits") && before.kind === "step";
  return isChoice ? `${why} “${before.sentence.replace(/[.:]+$/, "")}”` : why;
}

/** @param {Run} run @param {Run[]} unfinished @returns {Line[]} */
function linesOf(run, unfinished) {
  const inner = run.parts.flatMap((x) => (Array.isArray(x) ? [x] : linesOf(x, unfinished)));
  if (inner.length || run.hasMoves || !run.speaks || unfinished.includes(run)) return inner;
  const because = run.reason ? `, because ${run.reason}` : "";
  const words = `${run.title}: does nothing${because}`;
  return because || run.isStep ? [["idle", /[!?]$/.test(words) ? words : `${words}.`]] : [];
}
