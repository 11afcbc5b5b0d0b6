// Facts and their values in the game's words.

import { _capitalised, held, shown } from "../engine/entries.js";
import { upTo } from "../engine/facts.js";
import { favorOf } from "../engine/favors.js";
import { idOf } from "../play/memory.js";
import { fieldOf } from "../play/prompts.js";

/** @import { Stop } from "../play/order.js" */
/** @import { Field } from "../play/prompts.js" */
/** @import { Session } from "../play/session.js" */

/** @param {Session} session @param {string} key */
export function fieldFor({ rules }, key) {
  const { question, domain } = held(rules.facts, key);
  return fieldOf(key, question, domain);
}

/** @param {Session} session @param {string} key */
export function factName({ rules }, key) {
  return _capitalised(rules.facts.get(upTo(key, "#"))?.name.replace(/^the /, "") ?? "");
}

/** @param {Session} session @param {Field} field */
export function familyName(session, field) {
  return (
    session.names.families.get(field.family) ?? (factName(session, field.name) || field.question)
  );
}

/** The kind that a family of facts has one for each of. @param {Session} session @param {Field} field */
export function partKind({ names }, field) {
  return (names.families.has(field.family) && names.kinds.get(idOf(field.name))?.at(-1)) || "";
}

/** North, for `ships.north`. @param {Session} session @param {Field} field */
export function partName(session, field) {
  const kind = partKind(session, field);
  return (
    kind &&
    _capitalised(session.rules.kinds[kind].labels[field.name.slice(field.family.length + 1)])
  );
}

/** The values that it can have in this game. @param {Session} session @param {Field} field @returns {string[]} */
export function optionsOf(session, { key, domain }) {
  const { fact, pile } = session.outcome;
  if (fact === key && pile) return domain.values.filter((each) => Object.hasOwn(pile, each));
  return domain.kind && domain.base !== "order" ? session.valuesOf(domain.kind) : domain.values;
}

/** As the board has it printed. @param {Session} session @param {Field} field @param {any} value @returns {string} */
export function valueName(session, { name, domain }, value) {
  if (!domain.kind && domain.values.length) return session.outcome.labels[value];
  return session.names.marks.get(name)?.[value] ?? shown(session.rules, value, domain);
}

/** @param {Session} session @param {Stop} stop */
export function stepName({ rules, names }, { rule, args }) {
  if (!rule) return "";
  const { title, params } = held(rules.entries, rule);
  const about = args.map((arg, at) => shown(rules, arg, params[at][1].domain)).join(", ");
  return [...new Set([names.phases.get(rule), title])].join(": ") + (about && ` (${about})`);
}

/** A trace names no kind, so they are taken as of the smallest that has them all. @param {Session} session @param {string[]} values */
export function candidateNames({ rules }, values) {
  const kinds = Object.values(rules.kinds).filter((x) =>
    values.every((each) => x.values.includes(each)),
  );
  const [kind] = kinds.sort((a, b) => a.values.length - b.values.length);
  return kind ? values.map((each) => kind.labels[each]) : values;
}

/** An engine's message names facts and rules as a program does. @param {Session} session @param {string} message */
export function withoutIds(session, message) {
  const { facts, entries } = session.rules;
  const words = (/** @type {string} */ id) =>
    facts.get(id)?.name ?? entries.get(id)?.title ?? candidateNames(session, [id])[0];
  return _capitalised(
    message.replace(/\b[a-z][a-z0-9]*(?:[_.#][a-z0-9]+)+/g, (x) => words(upTo(x, "#"))),
  );
}

/** What undo would take back; nothing at the start. @param {Session} session */
export function undoName(session) {
  const [answer, stop = ""] = session.lastAnswer() ?? [];
  if (!answer) return "";
  const [favor, phase] = [answer.buy ?? answer.settle, session.names.phases.get(upTo(stop, " "))];
  const [key = "", ...others] = Object.keys(answer.put ?? answer.facts ?? {});
  if (favor) return favorOf(session.rules, favor).title;
  if (answer.works_out) return "Working it out";
  if (answer.by_hand) return `${phase ?? "The step"} by hand`;
  if (answer.rolled) return "The roll or draw";
  if (key) return (factName(session, key) || "Your choice") + (others.length ? ", and more" : "");
  return phase ? `Leaving ${phase}` : "Going on";
}
