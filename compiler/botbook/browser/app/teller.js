// Which moves are on the screen, and which of them the player has already made.

import { same } from "../engine/facts.js";
import { stepName } from "./wording.js";

/** @import { Stop } from "../play/order.js" */
/** @import { Json } from "../play/script.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Line } from "../play/story.js" */
/**
 * Steps that have ended stay `recent` until the player goes on. `takeBack` has moves that were
 * told, and that a favor or a correction has since changed.
 * @typedef {{ stop: string, title: string, lines: Line[], made: number[], trace: Json[] }} Telling
 * @typedef {{ recent: Telling[], current: Telling | null, takeBack: string[] }} Told
 */

/** @returns {Told} */
export function nothingTold() {
  return { recent: [], current: null, takeBack: [] };
}

/**
 * What to show after the session has moved. If the player `wentOn`, what was shown has been done.
 * @param {Session} session @param {Told} before @param {boolean} wentOn @returns {Told}
 */
export function toldAfter(session, before, wentOn) {
  const telling = (
    /** @type {Stop} */ stop,
    /** @type {Line[]} */ lines,
    /** @type {Json} */ { trace },
  ) => ({
    stop: stop.name,
    title: stepName(session, stop),
    lines,
    made: /** @type {number[]} */ ([]),
    trace,
  });
  const ended = session.finished.splice(0).map((x) => telling(x.stop, x.lines, x.decided.outcome));
  const { stop, shown } = session;
  const current = stop && shown ? telling(stop, session.lines(), shown.outcome) : null;
  const [earlier, first] = [before.current, ended[0] ?? current];
  let takeBack = /** @type {string[]} */ ([]);
  if (earlier && first?.stop === earlier.stop) {
    const differs = earlier.lines.findIndex((line, at) => !same(line, first.lines[at]));
    const alike = [...earlier.lines.keys()].slice(0, differs < 0 ? undefined : differs);
    first.made = alike.filter((at) => wentOn || earlier.made.includes(at));
    takeBack = earlier.lines
      .slice(alike.length)
      .flatMap(([kind, x]) => (kind === "idle" ? [] : [x]));
  }
  const news = ended.filter((each) => each.lines.length > (wentOn ? each.made.length : 0));
  return { recent: [...(wentOn ? [] : before.recent), ...news], current, takeBack };
}
