// The screen of a game in progress: a card, or the moves so far and the next question.

import { asFacts } from "../play/prompts.js";
import { PART } from "../play/state.js";
import { pinBar, tools } from "./bar.js";
import { boardFields, boardValues } from "./board.js";
import { cardContent, cardTitle, sheetContent } from "./card.js";
import { allValues } from "./controls.js";
import { button, el } from "./dom.js";
import { familyRows } from "./form.js";
import { checklists, dealButtons } from "./moves.js";
import { PANELS } from "./panels.js";
import { stepName, withoutIds } from "./wording.js";

/** @import { Field } from "../play/prompts.js" */
/** @import { App } from "./app.js" */
/** @import { Content } from "./dom.js" */
/** @typedef {{ title: string, content: Content, actions?: Content, bar?: Content, tools?: Content }} Screen */

/** @param {App} app @returns {Screen} */
export function tableScreen(app) {
  const frame = { bar: pinBar(app), tools: tools(app) };
  if (!app.panel) return { ...frame, ...stepScreen(app) };
  const actions = button("back", "Back to the game", () => app.open(""), ".main");
  return { ...frame, title: app.panel, content: PANELS[app.panel](app), actions };
}

/** @param {App} app @returns {Screen} */
function stepScreen(app) {
  const [{ session, tried }, { stop, prompt }] = [app, app.session];
  if (!stop) return endScreen(app);
  if (prompt.kind === "card" && app.view.told.recent.length) {
    const actions = button("done", "Done", () => app.act(() => {}), ".main");
    return { title: "Its moves", content: checklists(app), actions };
  }
  const title = (tried ? stepName(session, stop) : cardTitle(app, stop)) || "The order of play";
  if (prompt.kind === "card") {
    const actions = [
      button("work", "Work it out", () => app.act(() => session.workOut())),
      button("next", "Next", () => app.act(() => session.byHand()), ".main"),
    ];
    return { title, content: cardContent(app, stop), actions };
  }
  const { content, actions } = prompt.fields.length ? questionPart(app) : pausePart(app);
  const canLeave =
    stop.rule && !tried && session.state.get(PART) !== "setup" && prompt.kind !== "pause";
  const byHand =
    canLeave && button("hand", "By hand", () => app.act(() => session.byHand()), ".quiet");
  const favors = session.deals.length > 0 && [
    el("h2", null, "Favors, before it goes on"),
    tried && previewPart(app),
    dealButtons(app, session.deals),
  ];
  const rule = tried && app.scratch.fold("rule", "The rule", () => sheetContent(app, tried));
  return { title, content: [rule, checklists(app), favors, content], actions: [byHand, actions] };
}

/** With no game started, the purse is unknown, so no favor can be tried out yet. @param {App} app */
function previewPart(app) {
  const [facts, { narrow }] = [app.session.factsNow(), app.screens];
  const [holders] = app.engine.purse(facts) ?? [[]];
  const wanted = [...narrow, ...holders].filter((key) => !facts.has(key));
  const fields = boardFields(app, (key) => wanted.includes(key));
  return (
    fields.length > 0 && [
      el("p.quiet", null, "Give these to see what each favor would change."),
      familyRows(app, fields, boardValues(app)),
    ]
  );
}

/** @param {App} app @returns {Screen} */
function endScreen(app) {
  const { session, tried } = app;
  if (!tried) {
    const actions = button("leave", "New game", () => app.leave(), ".main");
    return { title: "The game is over", content: checklists(app), actions };
  }
  const applied = session.record.past.some((each) => each.told.length);
  const nothing = applied
    ? "It has nothing more to do."
    : "The rule does not apply in that position.";
  return {
    title: session.rules.entries.get(tried)?.title ?? "",
    content: [app.view.told.recent.length ? checklists(app) : el("p", null, nothing)],
    actions: [
      button("leave", "Start a game", () => app.leave()),
      button("again", "Try again", () => app.tryRule(tried), ".main"),
    ],
  };
}

/** @param {App} app */
function pausePart(app) {
  const { kind, text } = app.session.prompt;
  const hint = kind === "stuck" ? " Put the board right, undo, or skip this step." : "";
  const goOn = () => app.act(() => app.session.reply({ go: true }));
  return {
    content: text && el(hint ? "p.warning" : "p", null, withoutIds(app.session, text) + hint),
    actions: button("go", hint ? "Skip this step" : "Go on", goOn, ".main"),
  };
}

/** Whether the board is meant as it is before the step's moves, or after those above. @param {App} app */
function whenAsked({ session, view }) {
  if (session.prompt.kind !== "facts" || !session.current?.applies) return "";
  const hasMoves = Boolean(view.told.current?.lines.length);
  if (!session.prompt.tells) return hasMoves ? "Before it goes on" : "Before it moves";
  return hasMoves ? "Once that is done" : "";
}

/** @param {App} app */
function questionPart(app) {
  const [{ session, view }, { kind, fields }] = [app, app.session.prompt];
  const [first, isAlone] = [fields[0], fields.length === 1];
  const entered = (/** @type {Field} */ x) =>
    Object.hasOwn(view.draft, x.key) ? view.draft[x.key] : x.last;
  const send = (/** @type {(field: Field) => any} */ valueOf) => {
    const facts = asFacts(fields, valueOf);
    app.act(() => session.reply(kind === "roll" ? { facts, rolled: true } : { facts }));
  };
  const draft = (/** @type {Field} */ field, /** @type {any} */ value) => {
    view.draft[field.key] = value;
    app.keep();
  };
  const setAll = (/** @type {Field[]} */ family) => {
    for (const each of family) view.draft[each.key] = true;
    app.keep();
  };
  const isOneTap = isAlone && !["list", "order"].includes(first.domain.base);
  const set = (/** @type {any} */ value) => (isOneTap ? send(() => value) : draft(first, value));
  const slot = { field: first, label: first.question, value: entered(first), set };
  const question = isAlone
    ? first.question
    : first.last === null
      ? "What does the board show?"
      : "Is this still so?";
  const about = [
    whenAsked(app),
    !view.told.current?.lines.length && !app.tried && view.told.current?.title,
  ];
  const content = [
    el(
      "section.question",
      null,
      knownPart(app),
      about.some(Boolean) && el("p.quiet", null, about.filter(Boolean).reverse().join(" · ")),
      el("h2", null, question),
      isAlone
        ? allValues(app, slot)
        : familyRows(app, fields, { get: entered, set: draft, setAll }),
    ),
  ];
  if (kind === "roll") {
    const roll = () => app.act(() => session.reply(session.rolled()));
    return {
      content,
      actions: button("roll", session.outcome.pile ? "Draw for me" : "Roll for me", roll, ".main"),
    };
  }
  if (isOneTap && first.last === null) return { content, actions: null };
  const filled = (/** @type {Field} */ each) => entered(each) ?? nothingOf(each);
  const isOpen = (/** @type {Field} */ x) =>
    filled(x) === null || app.scratch.held.has(`begun ${x.key}`);
  const zeros = fields.some((each) => entered(each) === null && each.domain.isNumber);
  const plain = isAlone && filled(first)?.length === 0 ? "None" : "Confirm";
  const words = zeros ? `Confirm; blanks are ${first.domain.clamp(0)}` : plain;
  return {
    content,
    actions: button("confirm", words, () => send(filled), ".main", {
      disabled: fields.some(isOpen),
    }),
  };
}

/** What a blank stands for; null if it must be filled in. @param {Field} field */
export function nothingOf({ domain }) {
  if (domain.isNumber) return domain.clamp(0);
  return domain.base === "flag" ? false : domain.base === "list" ? [] : null;
}

/** What the decision has read without asking. @param {App} app */
function knownPart(app) {
  const read = new Set(app.session.prompt.kind === "facts" ? app.session.current?.read : []);
  const fields = read.size
    ? boardFields(app, (key) => read.has(key) && app.session.factsNow().has(key))
    : [];
  const rows = () => familyRows(app, fields, boardValues(app));
  return (
    fields.length > 0 && app.scratch.fold("known", `What it already knows (${fields.length})`, rows)
  );
}
