// The bar above the table, and the row of tools below it.

import { _capitalised } from "../engine/entries.js";
import { idOf } from "../play/memory.js";
import { PART, TURN } from "../play/state.js";
import { boardFields, boardValues } from "./board.js";
import { button, el } from "./dom.js";
import { factName, undoName, valueName } from "./wording.js";

/** @import { App } from "./app.js" */

/** What the handbook pins. @param {App} app */
export function pins(app) {
  const [{ session, screens }, values, sure] = [app, boardValues(app), app.session.factsNow()];
  const rank = (/** @type {string} */ key) => screens.pinned.indexOf(idOf(key));
  const fields = boardFields(app, (key) => rank(key) >= 0).filter((x) => values.get(x) !== null);
  const pinned = fields
    .sort((a, b) => rank(a.key) - rank(b.key))
    .map((field) => {
      const value = el("b", null, _capitalised(valueName(session, field, values.get(field))));
      const doubt =
        !sure.has(field.key) && el("b.unsure", { role: "img", "aria-label": "in doubt" }, "?");
      return el("span", null, `${factName(session, field.key)} `, value, doubt, " ");
    });
  const counts = !screens.pinsTurn && session.state.get(PART) === "turn";
  const turn = el("span", null, "Turn ", el("b", null, String(session.state.get(TURN))), " ");
  return counts ? [turn, ...pinned] : pinned;
}

/** @param {App} app */
export function pinBar(app) {
  const listed = pins(app);
  return listed.length > 0 && button("pins", listed, () => app.open("Board"), ".pins");
}

/** @param {App} app */
export function tools(app) {
  const undone = undoName(app.session);
  const undo = ["Undo", undone && el("small", null, undone)];
  const names = [
    "Why",
    app.session.rules.favors.size > 0 && "Favors",
    "Board",
    !app.tried && "More",
  ];
  const tool = (/** @type {string} */ name) =>
    button(name, name, () => app.open(app.panel === name ? "" : name), "", {
      "aria-pressed": app.panel === name,
    });
  return el(
    "nav.tools",
    { "aria-label": "Tools" },
    button("undo", undo, () => app.undo(), ".undo", { disabled: !undone }),
    names.map((name) => name && tool(name)),
  );
}
