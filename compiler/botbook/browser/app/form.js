// Several facts at once: a line or a grid for each family.

import { _capitalised } from "../engine/entries.js";
import { chipGroup, mapOf, valueRow } from "./controls.js";
import { button, el } from "./dom.js";
import { familyName, partKind, partName } from "./wording.js";

/** @import { Field } from "../play/prompts.js" */
/** @import { App } from "./app.js" */
/** @import { Content } from "./dom.js" */
/**
 * @typedef {{
 *   get: (field: Field) => any, set: (field: Field, value: any) => void,
 *   note?: (fields: Field[]) => Content, setAll?: (fields: Field[]) => void,
 * }} Values `note` follows the name of a family
 */

const ON_A_MAP = 4; // fewer places are quicker to find in a row
const MANY_TOGGLES = 6;

/** @param {App} app @param {Field[]} fields @param {Values} values */
export function familyRows(app, fields, values) {
  /** @type {Map<string, Field[]>} */
  const families = new Map();
  for (const each of fields)
    families.set(each.family, [...(families.get(each.family) ?? []), each]);
  return [...families.values()].map((family) =>
    el("div.family", null, familyContent(app, family, values)),
  );
}

/** @param {App} app @param {Field[]} family @param {Values} values */
function familyContent(app, family, values) {
  const [{ session }, [first]] = [app, family];
  const [name, note] = [familyName(session, first), values.note?.(family)];
  const slot = (/** @type {Field} */ field, /** @type {string} */ label) => ({
    field,
    label,
    value: values.get(field),
    set: (/** @type {any} */ value) => values.set(field, value),
  });
  if (!partKind(session, first)) return valueRow(app, slot(first, name), note);
  const heading = el("p.name", null, name, note);
  if (first.domain.base === "flag") {
    const setAll = family.length >= MANY_TOGGLES && values.setAll;
    const all = setAll && button(`${first.family} all`, "All", () => setAll(family), ".quiet");
    return [heading, toggles(app, family, values), all];
  }
  const rows = family.map((each) => valueRow(app, slot(each, partName(session, each))));
  return el("div", { role: "group", "aria-label": name }, heading, rows);
}

/** @param {App} app @param {Field[]} family @param {Values} values */
function toggles({ session, screens }, family, values) {
  const [name, kind] = [familyName(session, family[0]), partKind(session, family[0])];
  const toggle = (/** @type {Field} */ field) => {
    const isOn = values.get(field) === true;
    const flip = () => values.set(field, !isOn);
    return button(`${field.key} toggle`, partName(session, field), flip, "", {
      "aria-pressed": isOn,
    });
  };
  const map = screens.maps.get(kind);
  if (!map || family.length < ON_A_MAP) return chipGroup(name, family.map(toggle));
  return mapOf(map, name, (place) => {
    const field = family.find((each) => each.name === `${each.family}.${place}`);
    const label = _capitalised(session.rules.kinds[kind].labels[place]);
    return field ? toggle(field) : el("button", { type: "button", disabled: true }, label);
  });
}
