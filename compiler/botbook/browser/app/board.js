// All that the game remembers, in a fixed order, each value correctable.

import { _capitalised } from "../engine/entries.js";
import { idOf } from "../play/memory.js";
import { mapOf, valueRow } from "./controls.js";
import { button, el } from "./dom.js";
import { familyRows } from "./form.js";
import { factName, fieldFor } from "./wording.js";

/** @import { Field } from "../play/prompts.js" */
/** @import { App } from "./app.js" */
/** @import { Values } from "./form.js" */

/** @param {App} app @returns {Values} */
export function boardValues(app) {
  const [{ session }, sure] = [app, app.session.factsNow()];
  const isOver = (/** @type {string} */ key) =>
    session.lifetimes.expires(key) && session.shown?.outcome.changes[key] === null;
  const get = (/** @type {Field} */ { key }) =>
    sure.get(key) ?? (isOver(key) ? null : session.remembered(key));
  const note = (/** @type {Field[]} */ family) => {
    const unsure = family.filter((each) => !sure.has(each.key) && get(each) !== null);
    const confirm = () => app.correct(Object.fromEntries(unsure.map((x) => [x.key, get(x)])));
    return (
      unsure.length > 0 &&
      button(`confirm ${unsure[0].key}`, "In doubt: confirm", confirm, ".doubt")
    );
  };
  return { get, note, set: ({ key }, value) => app.correct({ [key]: value }) };
}

/** The facts of this game that have a value, or that it would keep. @param {App} app @param {(key: string) => boolean} isWanted */
export function boardFields({ session }, isWanted) {
  const [{ lifetimes, rules }, sure] = [session, session.factsNow()];
  const isListed = (/** @type {string} */ key) =>
    sure.has(key) ||
    session.remembered(key) !== null ||
    (lifetimes.isKept(key) && !rules.facts.get(key)?.derive);
  return [...session.places.keys()]
    .filter(
      (key) =>
        isWanted(key) && !lifetimes.isMomentary(key) && isListed(key) && session.isInGame(key),
    )
    .map((key) => fieldFor(session, key));
}

/** @param {App} app */
export function boardContent(app) {
  const [{ session, screens, scratch }, values] = [app, boardValues(app)];
  const fields = boardFields(app, () => true);
  const among = (/** @type {string[]} */ ids) =>
    fields.filter((each) => ids.includes(idOf(each.key)));
  const groups = session.names.groups.filter(([, ids]) => among(ids).length);
  return [
    familyRows(app, among(screens.pinned), values),
    [...screens.maps].map(([kind, { title }]) =>
      scratch.fold(`map ${kind}`, `Map: ${title}`, () => mapContent(app, kind, fields, values)),
    ),
    groups.map(([title, ids]) =>
      scratch.fold(`group ${title}`, title, () => familyRows(app, among(ids), values)),
    ),
  ];
}

/** A tap on a place shows all that is known of it. @param {App} app @param {string} kind @param {Field[]} fields @param {Values} values */
function mapContent(app, kind, fields, values) {
  const [{ session, screens, scratch }, id] = [app, `place ${kind}`];
  const [{ labels }, chosen] = [session.rules.kinds[kind], scratch.held.get(id)];
  const map = mapOf(screens.maps.get(kind) ?? {}, "The map", (place) => {
    const choose = () => {
      scratch.set(id, place);
      document.querySelector(`[data-place="${kind}"]`)?.scrollIntoView({ block: "nearest" });
    };
    return button(`${id} ${place}`, _capitalised(labels[place]), choose, "", {
      "aria-pressed": place === chosen,
    });
  });
  const isHere = (/** @type {Field} */ { key }) =>
    session.names.kinds
      .get(idOf(key))
      ?.some((each, at) => each === kind && key.split(".")[at + 1] === chosen);
  const rows = fields.filter(isHere).map((field) => {
    const set = (/** @type {any} */ value) => values.set(field, value);
    const slot = { field, label: factName(session, field.key), value: values.get(field), set };
    return valueRow(app, slot, values.note?.([field]));
  });
  const hint = el("p.quiet", null, chosen ? "Nothing is kept for this place." : "Tap a place.");
  return [map, el("div", { "data-place": kind }, rows.length ? rows : hint)];
}
