// The first screen: resume, import, or set a game up.

import { asFacts } from "../play/prompts.js";
import { Refused } from "../play/session.js";
import { PART } from "../play/state.js";
import { pins } from "./bar.js";
import { sheetContent } from "./card.js";
import { allValues } from "./controls.js";
import { button, el } from "./dom.js";
import { modeSwitch } from "./panels.js";
import { nothingOf } from "./table.js";
import { optionsOf, withoutIds } from "./wording.js";

/** @import { Field } from "../play/prompts.js" */
/** @import { App } from "./app.js" */
/** @import { Screen } from "./table.js" */

const MOST_QUESTIONS = 20;

/** Answers the setup's questions about the whole game, with what is chosen or else the first choice. A list has no such choice, so the form ends there until it is given. @param {App} app */
function setupQuestions(app) {
  const [session, chosen] = [app.newSession(), app.scratch.held];
  const asked = [];
  const isLasting = (/** @type {Field} */ x) =>
    x.key === x.name && !session.lifetimes.expires(x.key);
  const isBlank = (/** @type {Field} */ x) =>
    x.domain.base === "list" && !chosen.has(`setup ${x.key}`);
  const valueOf = (/** @type {Field} */ field) => {
    const [{ base }, options, value] = [
      field.domain,
      optionsOf(session, field),
      chosen.get(`setup ${field.key}`),
    ];
    const isInGame = [value].flat().every((each) => !options.length || options.includes(each));
    if (field.domain.accepts(value) && isInGame) return value;
    return base === "flag" || (base === "kind" ? options[0] : (nothingOf(field) ?? options));
  };
  for (let count = 0; count < MOST_QUESTIONS && session.state.get(PART) === "setup"; count++) {
    const { kind, fields } = session.prompt;
    if (kind !== "facts" || !fields.every(isLasting)) break;
    for (const field of fields) {
      const set = (/** @type {any} */ value) => app.scratch.set(`setup ${field.key}`, value);
      const slot = { field, label: field.question, value: valueOf(field), set };
      asked.push(el("div.family", null, el("p.name", null, field.question), allValues(app, slot)));
    }
    if (fields.some(isBlank)) break;
    try {
      session.reply({ facts: asFacts(fields, valueOf) });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return [asked, el("p.warning", null, withoutIds(session, error.message))];
    }
  }
  return asked;
}

/** @param {App} app @returns {Screen} */
export function startScreen(app) {
  const [{ screens, scratch, store }, { title }] = [app, app.screens];
  const questions = setupQuestions(app);
  const reference = el(
    "a.wide",
    { href: `../../reference/${app.engine.rules.game}/index.html` },
    "The reference",
  );
  if (!screens.hasOrder) {
    const hint = "This bot has no order of play. Choose “Try it” beside any rule of the reference.";
    return { title, content: [el("p", null, hint), reference] };
  }
  const [first] = app.script.order.setup.filter((each) => "rule" in each);
  const phase = app.script.guide.homes.get(first?.rule);
  const onchange = (/** @type {any} */ event) => app.importFile(event.target.files[0]);
  const setup = () => [
    phase && scratch.fold("setup", "How to set up", () => sheetContent(app, phase, true)),
    questions,
    el("p.pins", null, pins(app)),
    modeSwitch(scratch.held.get("mode") ?? false, (isOn) => scratch.set("mode", isOn)),
  ];
  const isNew = scratch.held.get("new") ?? !store.saved;
  const content = [
    store.saved ? scratch.fold("new", "A new game", setup) : setup(),
    el(
      "label.wide",
      null,
      "Import a saved game",
      el("input", { type: "file", accept: ".json", onchange }),
    ),
    reference,
    el("p.quiet", null, screens.credits),
  ];
  const actions = [
    store.saved && button("resume", "Resume", () => app.resume(), isNew ? "" : ".main"),
    isNew && button("begin", "Begin", () => app.begin(), ".main"),
  ];
  return { title, content, actions };
}
