// Ways to give a value with taps alone: chips, steppers, grids of numbers, lists and maps.

import { _capitalised } from "../engine/entries.js";
import { button, el } from "./dom.js";
import { optionsOf, valueName } from "./wording.js";

/** @import { Field } from "../play/prompts.js" */
/** @import { Json } from "../play/script.js" */
/** @import { Content } from "./dom.js" */
/** @import { App } from "./app.js" */
/** @typedef {{ field: Field, label: string, value: any, set: (value: any) => void }} Slot `value` is null if blank */

const ON_A_PAGE = 24; // numbers
const FEW_CHIPS = 5;
const MAP_ROW = 4.75; // rem

/** @param {string} label @param {Content} chips */
export function chipGroup(label, chips, style = "") {
  return el(`div.chips${style}`, { role: "group", "aria-label": label }, chips);
}

/** @param {App} app @param {Slot} slot @param {any[]} values */
function chipsFor(app, { field, value, set }, values) {
  return values.map((each) => {
    const words = _capitalised(valueName(app.session, field, each));
    return button(`${field.key}=${each}`, words, () => set(each), "", {
      "aria-pressed": each === value,
    });
  });
}

/** Every value at one tap, for a question that stands alone. @param {App} app @param {Slot} slot @returns {Content} */
export function allValues(app, slot) {
  const { domain } = slot.field;
  if (domain.isNumber) return numberGrid(app, slot);
  if (domain.base === "list" || domain.base === "order") return sequence(app, slot);
  const values = domain.base === "flag" ? [true, false] : optionsOf(app.session, slot.field);
  return chipGroup(slot.label, chipsFor(app, slot, values));
}

/** @param {App} app @param {Slot} slot */
function numberGrid(app, slot) {
  const [{ key, domain }, { fact, reading, dice }] = [slot.field, app.session.outcome];
  const [low, id] = [domain.low ?? -Infinity, `page ${key}`];
  const high = fact === key && reading === "count" ? dice : (domain.high ?? Infinity);
  const centred = slot.value !== null && slot.value >= Math.max(0, low) + ON_A_PAGE - 4;
  const wanted =
    app.scratch.held.get(id) ?? (centred || slot.value < 0 ? slot.value - ON_A_PAGE / 2 : 0);
  const first = Math.max(low, Math.min(wanted, high + 1 - ON_A_PAGE));
  const values = Array.from(
    { length: Math.min(ON_A_PAGE, high + 1 - first) },
    (_, at) => first + at,
  );
  const leaps = [-100, -20, 20, 100].filter((by) =>
    by < 0 ? first > low : first + ON_A_PAGE <= high,
  );
  const pages = leaps.map((by) => {
    const words = `${Math.abs(by)} ${by < 0 ? "lower" : "higher"}`;
    return button(`${key} by ${by}`, words, () => app.scratch.set(id, first + by), ".quiet");
  });
  return [
    chipGroup(slot.label, chipsFor(app, slot, values), ".numbers"),
    pages.length > 0 && chipGroup("Other numbers", pages),
  ];
}

/** Values in the order tapped. An order names each once. @param {App} app @param {Slot} slot */
function sequence(app, { field, label, value, set }) {
  const [id, isOrder] = [`begun ${field.key}`, field.domain.base === "order"];
  /** @type {string[]} */
  const chosen = app.scratch.held.get(id) ?? value ?? [];
  const left = optionsOf(app.session, field).filter((each) => !(isOrder && chosen.includes(each)));
  const name = (/** @type {string} */ each) => _capitalised(valueName(app.session, field, [each]));
  const become = (/** @type {string[]} */ values) => {
    if (!field.domain.accepts(values)) return app.scratch.set(id, values);
    app.scratch.held.delete(id);
    set(values);
  };
  const add = (/** @type {string} */ each, words = name(each), attributes = {}) => {
    const last = isOrder && left.length === 2 ? left.filter((other) => other !== each) : [];
    const longer = () => become([...chosen, each, ...last]);
    return button(`${field.key}+${each}`, words, longer, "", attributes);
  };
  const without = (/** @type {number} */ at) => () => become(chosen.filter((_, x) => x !== at));
  const taken = chosen.map((each, at) => {
    const words = `${at + 1}. ${name(each)}`;
    const isRepeatable = !isOrder && chosen.lastIndexOf(each) === at;
    return [
      button(`${field.key} drop ${at}`, `${words} ✕`, without(at), ".taken", {
        "aria-label": `Remove ${words}`,
      }),
      isRepeatable && add(each, "+1", { "aria-label": `${name(each)} once more` }),
    ];
  });
  const offered = left.map((each) =>
    chosen.includes(each)
      ? button(`${field.key}-${each}`, name(each), without(chosen.lastIndexOf(each)), ".steady", {
          "aria-pressed": true,
        })
      : add(each),
  );
  const summary = taken.length > 0 && chipGroup(label, taken);
  const choices = offered.length > 0 && chipGroup(`Add: ${label}`, offered);
  // A list's choices come first, so that none moves from under the thumb.
  if (!isOrder) return [choices, el("p.quiet", null, summary ? "Chosen:" : "None yet."), summary];
  return [summary || el("p.quiet", null, "Tap them in order."), choices];
}

/** One line of a form, which unfolds if its values are many. @param {App} app @param {Slot} slot @param {Content} note */
export function valueRow(app, slot, note = null) {
  const [{ field, label, value }, { session, scratch }] = [slot, app];
  const [{ domain, key }, name] = [field, el("span.name", null, label, note)];
  const options = domain.base === "flag" ? [true, false] : optionsOf(session, field);
  if (domain.base === "flag" || (domain.base === "kind" && options.length <= FEW_CHIPS)) {
    return el("div.row", null, name, chipGroup(label, chipsFor(app, slot, options)));
  }
  const isOpen = scratch.held.get("unfolded") === key;
  const words = value === null ? "–" : _capitalised(valueName(session, field, value));
  const toggle = () => scratch.set("unfolded", isOpen ? "" : key);
  const attributes = {
    "aria-expanded": isOpen,
    "aria-label": `${label}: ${value === null ? "blank" : words}`,
  };
  const opener = button(`${key} open`, words, toggle, ".value", attributes);
  const set = (/** @type {any} */ picked) => {
    if (domain.base !== "list") scratch.held.delete("unfolded");
    slot.set(picked);
  };
  const step = (/** @type {number} */ by) => {
    const next = domain.clamp(value === null ? Math.max(0, by) : value + by);
    const more = {
      "aria-label": `${label}: one ${by < 0 ? "less" : "more"}`,
      disabled: next === value,
    };
    return button(
      `${key} ${by < 0 ? "less" : "more"}`,
      by < 0 ? "−" : "+",
      () => slot.set(next),
      "",
      more,
    );
  };
  const control = domain.isNumber
    ? chipGroup(label, [step(-1), opener, step(1)], ".stepper")
    : opener;
  return [
    el("div.row", null, name, control),
    isOpen && el("div.inside", null, allValues(app, { ...slot, set })),
  ];
}

/** @param {Json} map @param {string} label @param {(place: string) => HTMLElement} place its button */
export function mapOf({ places, roads }, label, place) {
  /** @type {[number, number][]} */
  const cells = places.map((/** @type {any} */ each) => each[1]);
  const [columns, rows] = [0, 1].map((axis) => 1 + Math.max(...cells.map((cell) => cell[axis])));
  const shape = (/** @type {string} */ tag, /** @type {Json} */ attributes) => {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const key in attributes) node.setAttribute(key, attributes[key]);
    return node;
  };
  const box = {
    viewBox: `-0.5 -0.5 ${columns} ${rows}`,
    preserveAspectRatio: "none",
    "aria-hidden": true,
  };
  const lines = shape("svg", box);
  const road = (/** @type {number[]} */ [from, to]) => {
    const [[x1, y1], [x2, y2]] = [cells[from], cells[to]];
    // A long road bends, so that it does not seem to pass through the places between.
    const bend =
      Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)) > 1 ? 1 / Math.hypot(x2 - x1, y2 - y1) : 0;
    return `M${x1} ${y1}Q${(x1 + x2) / 2 + (y2 - y1) * bend} ${(y1 + y2) / 2 - (x2 - x1) * bend} ${x2} ${y2}`;
  };
  lines.append(shape("path", { d: roads.map(road).join("") }));
  const buttons = places.map((/** @type {[string, number[]]} */ [value, [column, row]]) => {
    const node = place(value);
    node.style.gridArea = `${row + 1} / ${column + 1}`;
    return node;
  });
  const node = el("div.map", { role: "group", "aria-label": label }, lines, buttons);
  node.style.gridTemplate = `repeat(${rows}, ${MAP_ROW}rem) / repeat(${columns}, minmax(0, 1fr))`;
  return node;
}
