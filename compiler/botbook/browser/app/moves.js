// A decision's moves as a checklist, its favors as buttons, and its reasons.

import { _capitalised } from "../engine/entries.js";
import { button, el } from "./dom.js";
import { candidateNames } from "./wording.js";

/** @import { Deal } from "../play/deals.js" */
/** @import { App } from "./app.js" */
/** @import { Telling } from "./teller.js" */

/** @param {App} app @returns {Telling[]} */
export function tellings({ view: { told } }) {
  return [...told.recent, ...(told.current ? [told.current] : [])];
}

/** @param {App} app */
export function checklists(app) {
  const { takeBack } = app.view.told;
  const warning = `That changes it. Leave out, or take back: ${takeBack.join(" ")}`;
  const listed = tellings(app).filter((each) => each.lines.length);
  return [
    takeBack.length > 0 && el("p.warning", null, warning),
    listed.map((each) => [
      el("h2", null, each.title),
      el(
        "ul.moves",
        null,
        each.lines.map((_, at) => moveLine(app, each, at)),
      ),
    ]),
  ];
}

/** A move that is repeated is one line. @param {App} app @param {Telling} telling @param {number} at */
function moveLine(app, telling, at) {
  const [kind, sentence] = telling.lines[at];
  const isAlike = (/** @type {number} */ other) =>
    telling.lines[other]?.[1] === sentence &&
    telling.made.includes(other) === telling.made.includes(at);
  if (isAlike(at - 1)) return null;
  const run = [at];
  while (isAlike(at + run.length)) run.push(at + run.length);
  const words = [sentence, run.length > 1 && el("b", null, ` ×${run.length}`)];
  if (!["action", "change", "favor"].includes(kind)) return el(`li.said.${kind}`, null, words);
  const onchange = () => {
    const others = telling.made.filter((each) => !run.includes(each));
    telling.made = others.length < telling.made.length ? others : [...others, ...run];
    app.keep();
  };
  const box = el("input", { type: "checkbox", checked: telling.made.includes(at), onchange });
  return el("li", null, el("label", null, box, el("span", null, words)));
}

/** @param {App} app @param {Deal[]} deals */
export function dealButtons(app, deals) {
  return deals.map(({ favor, title, price, change, obstacle, answer, before }) => {
    const isOneOfSeveral = deals.filter((each) => each.favor === favor).length > 1;
    const words = [
      el(`span.tag.${/\bget/.test(price) ? "get" : "pay"}`, null, _capitalised(price)),
      " ",
      el("b", null, title),
      isOneOfSeveral && before && el("small", null, `Before: ${before}`),
      (obstacle || change) && el("small", null, obstacle ? `Not now, as ${obstacle}.` : change),
    ];
    const buy = () => app.act(() => app.session.answer(answer), false);
    return button(`buy ${answer.buy ?? favor}`, words, buy, ".deal", {
      disabled: Boolean(obstacle),
    });
  });
}

/** @param {App} app */
export function reasons(app) {
  const [said, trace] = [new Set(), tellings(app).flatMap((each) => each.trace)];
  return trace.map(({ kind, sentence, candidates, source, readings }, at) => {
    const left =
      candidates.length > 0 &&
      el("b", null, ` ${candidateNames(app.session, candidates).join(", ")}`);
    const page =
      source &&
      (kind === "rule" || source !== trace[at - 1]?.source) &&
      el("span.quiet", null, ` (${source})`);
    const fresh = readings.filter((/** @type {string} */ x) => !said.has(x) && said.add(x));
    const ours = (/** @type {string} */ x) =>
      el("p.quiet", null, x.startsWith("Gap: ") ? x : `Our reading: ${x}`);
    return [el(kind === "rule" ? "h2" : "p", null, sentence, left, page), fresh.map(ours)];
  });
}
