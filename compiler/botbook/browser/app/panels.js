// What opens over the table: the reasons, the favors, the board, the past and the menu.

import { _capitalised } from "../engine/entries.js";
import { ownDeals, standingDeals } from "../play/deals.js";
import { boardContent } from "./board.js";
import { cardContent } from "./card.js";
import { button, el } from "./dom.js";
import { dealButtons, reasons } from "./moves.js";

/** @import { App } from "./app.js" */
/** @import { Content } from "./dom.js" */

const STEPS_SHOWN = 60;

/** @type {Record<string, (app: App) => Content>} */
export const PANELS = {
  Why(app) {
    const [lines, { stop, prompt }] = [reasons(app), app.session];
    const hasCard = stop && prompt.kind !== "card" && app.session.homeOf(stop);
    return [
      lines.length ? lines : el("p", null, "Nothing has been worked out yet in this step."),
      hasCard && app.scratch.fold("rule", "The rule", () => cardContent(app, stop)),
    ];
  },

  Favors(app) {
    const { session } = app;
    if (session.prompt.kind === "card") {
      const hint =
        "The card lists them. Work it out to buy one here; or pay by hand, and put the board right.";
      return el("p", null, hint);
    }
    const deals = [
      ...(session.deals.length ? ownDeals(session, true) : []),
      ...standingDeals(session),
    ];
    return deals.length ? dealButtons(app, deals) : el("p", null, "No favor is open now.");
  },

  Board: boardContent,

  History({ session, scratch }) {
    const steps = session.record.past.filter((each) => each.told.length > 1).reverse();
    const count = scratch.held.get("steps") ?? STEPS_SHOWN;
    const earlier = () => scratch.set("steps", count + STEPS_SHOWN);
    return [
      el("p.quiet", null, steps.length ? "The latest step comes first." : "Nothing yet."),
      steps
        .slice(0, count)
        .map(({ told: [title, ...lines] }) => [
          el("h2", null, title),
          lines.map((x) => el("p", null, x)),
        ]),
      steps.length > count && button("earlier", "Earlier steps", earlier, ".wide"),
    ];
  },

  More(app) {
    const [{ session, screens }, { ending }] = [app, app.session.names];
    const end = () => app.act(() => session.endEarly());
    const rules = el(
      "a.wide",
      { href: `../../reference/${session.rules.game}/index.html` },
      "The reference",
    );
    return [
      modeSwitch(session.worksOutAll, (isOn) => app.setMode(isOn)),
      ending &&
        session.stop &&
        button("end", `${_capitalised(ending)}: go to the end`, end, ".wide"),
      button("History", "History", () => app.open("History"), ".wide"),
      button("download", "Download this game", () => app.download(), ".wide"),
      button("leave", "New game, or import", () => app.leave(), ".wide"),
      rules,
      el(
        "p.quiet",
        null,
        `Seed ${session.record.seed}, rules version ${session.rules.version}. ${screens.credits}`,
      ),
    ];
  },
};

/** @param {boolean} isOn @param {(isOn: boolean) => void} set */
export function modeSwitch(isOn, set) {
  const box = el("input", {
    type: "checkbox",
    checked: isOn,
    "data-id": "mode",
    onchange: () => set(!isOn),
  });
  const hint = el("small", null, "Otherwise each step shows its rule first, and asks nothing.");
  return el("label.switch", null, box, el("span", null, "Work out every step", hint));
}
