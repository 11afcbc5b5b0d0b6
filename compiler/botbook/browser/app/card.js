// The rule for this situation, in the sheet's words.

import { _capitalised, held } from "../engine/entries.js";
import { peekAt } from "../play/step.js";
import { allValues } from "./controls.js";
import { el } from "./dom.js";
import { factName, fieldFor } from "./wording.js";

/** @import { Stop } from "../play/order.js" */
/** @import { Json } from "../play/script.js" */
/** @import { State } from "../play/state.js" */
/** @import { App } from "./app.js" */
/** @import { Content } from "./dom.js" */

const MOST_CASES = 100; // values tried, before a condition is left to the player

/** The sheet for the narrowing facts' last values, or else the whole one. @param {App} app @returns {Json} */
function sheetNow({ screens, session }) {
  const fits = (/** @type {Json} */ { fixed }) =>
    Object.keys(fixed).every((key) => fixed[key] === session.remembered(key));
  const sheet = screens.sheets.findLast(fits) ?? screens.sheets[0];
  const part = (/** @type {number} */ number) => screens.parts[number];
  const sections = sheet.sections.map(part).map((/** @type {Json} */ section) => ({
    ...section,
    groups: (section.groups ?? []).map((/** @type {Json} */ x) => ({
      ...x,
      blocks: x.blocks.map(part),
    })),
  }));
  return { ...sheet, sections };
}

/** Sections with only the blocks that `isWanted`. @param {Json[]} sections @param {(block: Json, section: Json) => unknown} isWanted */
function only(sections, isWanted) {
  const narrowed = sections.map((section) => {
    const groups = section.groups.map((/** @type {Json} */ group) => ({
      ...group,
      blocks: group.blocks.filter((/** @type {Json} */ block) => isWanted(block, section)),
    }));
    return { ...section, groups: groups.filter((/** @type {Json} */ each) => each.blocks.length) };
  });
  return /** @type {Json[]} */ (narrowed.filter((each) => each.groups.length));
}

/** Whether the facts rule a group's condition out, for every value that it can be about. @param {App} app @param {Json} group @param {Stop} stop @param {State} facts */
function isRuledOut({ session }, group, stop, facts) {
  const { entries } = session.rules;
  const lead = group.blocks.find((/** @type {Json} */ x) => x.when && entries.get(x.id)?.when);
  if (!group.when || !lead) return false;
  const [{ when, params }, own] = [held(entries, lead.id), entries.get(stop.rule)?.params ?? []];
  /** @type {any[][]} */
  let cases = [[]];
  for (const [name, { domain }] of params) {
    const at = own.findIndex((each) => each[0] === name);
    const values = at < 0 ? domain.values : [stop.args[at]];
    if (domain.base !== "kind" || cases.length * values.length > MOST_CASES) return false;
    cases = cases.flatMap((args) => values.map((each) => [...args, each]));
  }
  return cases.every((args) => peekAt(session.engine, facts, (g) => when?.(g, ...args)) === false);
}

/** @param {App} app @param {Stop} stop */
export function cardTitle({ session, screens }, stop) {
  const { params = [] } = session.rules.entries.get(stop.rule) ?? {};
  const about = params.flatMap(([name, { domain }], at) =>
    stop.lap.includes(` ${name}=`) && domain.kind
      ? [session.rules.kinds[domain.kind].labels[stop.args[at]]]
      : [],
  );
  const phase = screens.phases.get(session.homeOf(stop)) ?? session.names.phases.get(stop.rule);
  return [phase, ...about].filter(Boolean).join(": ");
}

/** @param {App} app @param {Stop} stop @returns {Content} */
export function cardContent(app, stop) {
  const [{ session, screens, scratch }, sheet] = [app, sheetNow(app)];
  const [home, stops, sure] = [session.homeOf(stop), session.stopsOfCard(), session.sureOnCard()];
  const section = sheet.sections.find((/** @type {Json} */ each) => each.id === home);
  const groups =
    section?.groups.filter((/** @type {Json} */ x) => !isRuledOut(app, x, stop, sure)) ?? [];
  const needed = only(
    sheet.sections,
    (block, { id }) => !id || screens.needs.get(home)?.includes(block.id),
  );
  const windows = only(sheet.sections, (block) => stop.windows.includes(block.id));
  const own = stops.filter((each) => session.homeOf(each));
  const conditions = session
    .untested(stop)
    .filter(({ name }) => own.every((x) => x === stop || x.under.some((y) => y.name === name)))
    .map((each) => each.words);
  const steps = new Set(own.map((each) => session.titleOf(each)));
  const listed = (/** @type {Json[]} */ sections) => () =>
    sections.map((each) => [
      el("h2", null, richText(app, each.title)),
      groupsContent(app, each.groups),
    ]);
  const page =
    section?.source && (/^pp?\./.test(section.source) ? `${sheet.book} ` : "") + section.source;
  return [
    narrowingChips(app, sure),
    conditions.length > 0 && el("p.when", null, `Only if ${conditions.join(", and ")}.`),
    sheet.scale && el("p.quiet", null, `Prices go ${sheet.scale}.`),
    section?.remarks?.map((/** @type {string} */ each) => el("p.quiet", null, each)),
    groups.length
      ? groupsContent(app, groups)
      : el("p", null, `By the base game: ${[...steps].join("; ")}.`),
    windows.length > 0 && scratch.fold("windows", "Favors open across steps", listed(windows)),
    needed.length > 0 && scratch.fold("needed", "Words and tables that it uses", listed(needed)),
    el(
      "p.quiet",
      null,
      page && `${page.replace(/p\.(?=\d)/, "p. ")}. `,
      "† is our reading. ",
      home &&
        el(
          "a",
          { href: `../../reference/${session.rules.game}/phase-${home}.html` },
          "In the reference",
        ),
    ),
  ];
}

/** The card is worded for these, so they can be put right where they may be out of date. @param {App} app @param {State} sure */
function narrowingChips(app, sure) {
  const { session } = app;
  return app.screens.narrow
    .filter((key) => !sure.has(key) && session.prompt.kind === "card")
    .map((key) => {
      const [label, isSure] = [factName(session, key), session.known().has(key)];
      const set = (/** @type {any} */ value) => app.correct({ [key]: value });
      const slot = { field: fieldFor(session, key), label, value: session.remembered(key), set };
      const hint = isSure ? " (tap if it changes)" : " (tap to confirm)";
      return el(
        "div.narrowing",
        null,
        el("p.name", null, label, el("span.quiet", null, hint)),
        allValues(app, slot),
      );
    });
}

/** The sheet's own words for some blocks, or for all of a phase. @param {App} app @param {string} id */
export function sheetContent(app, id, isPhase = false) {
  const found = only(
    sheetNow(app).sections,
    (block, section) => (isPhase ? section : block).id === id,
  );
  return found.map((each) => groupsContent(app, each.groups));
}

/** @param {App} app @param {any} words */
function richText({ session }, words = "") {
  const folder = `../../icons/${session.rules.game}/`;
  const icon = (/** @type {Json} */ x) => [
    el("img", { src: folder + encodeURIComponent(x.icon), role: "none" }),
    x.text,
  ];
  return [words].flat().map((each) => (typeof each === "string" ? each : icon(each)));
}

/** @param {App} app @param {Json[]} groups */
function groupsContent(app, groups) {
  return groups.map(({ when, blocks }) =>
    el(
      when ? "div.group" : "div",
      null,
      when && el("p.when", null, richText(app, when)),
      blocks.map((/** @type {Json} */ each) => blockContent(app, each)),
    ),
  );
}

/** @param {Json} part */
function flagsOf({ assumed, remarks = [] }) {
  return [assumed && "†", remarks.map((/** @type {string} */ each) => el("em", null, ` ${each}`))];
}

/** A rule's title runs on into its first sentence, unless that heads a list. @param {App} app @param {Json} block */
function blockContent(app, block) {
  /** @type {Json[]} */
  const items = block.items ?? [];
  const [first, steps] = [items[0], items.filter((each) => each.style !== "favor")];
  const runsOn = first?.style === "step" && (first.sealed || steps.length === 1);
  const title =
    block.title && el("b", null, richText(app, block.title), (block.text || runsOn) && ":");
  const words = [block.text, runsOn && first.text].map(
    (each) => each && [" ", richText(app, each)],
  );
  const marks = {
    assumed: block.assumed || (runsOn && first.assumed),
    remarks: [...((runsOn && first.remarks) || []), ...(block.remarks ?? [])],
  };
  return el(
    "div.block",
    null,
    el("p", null, title, words, flagsOf(marks)),
    runsOn && itemsContent(app, first.items, first.numbered),
    block.table && tableContent(app, block.table),
    itemsContent(app, items.slice(runsOn ? 1 : 0)),
  );
}

/** A wide table is turned, so that it runs down the phone. @param {App} app @param {Json[][]} table */
function tableContent(app, table) {
  const spread = table.map((row) => row.flatMap((cell) => Array(cell.span).fill(cell)));
  const turns = spread[0].length > Math.max(6, table.length);
  const rows = turns
    ? spread[0].map((_, at) => spread.map((row) => ({ ...row[at], span: 1 })))
    : table;
  const cell = (/** @type {Json} */ { head, span, text }) =>
    el(head && text ? "th" : "td", { colspan: span }, richText(app, text));
  return el(
    "table",
    null,
    rows.map((row) => el("tr", null, row.map(cell))),
  );
}

/** @param {App} app @param {Json[]} items @returns {Content} */
function itemsContent(app, items = [], isNumbered = false) {
  const counts =
    isNumbered && !items.some((x) => x.items?.some((/** @type {Json} */ y) => y.style === "case"));
  let number = 0;
  const listed = items
    .flatMap((each) => (each.twin ? [each, { ...each.twin, ending: each.ending }] : [each]))
    .map((item) => {
      const marker = item.style === "step" && (counts ? `${++number}. ` : !item.sealed && "• ");
      const ending = item.ending && [": ", richText(app, item.ending)];
      const words = [richText(app, item.text), ending, flagsOf(item)];
      const line =
        item.style === "favor"
          ? [priceTags(item, false), words, " ", priceTags(item, true)]
          : [marker, words];
      return el(
        `li.${item.sealed && !marker ? "sealed" : item.style}`,
        null,
        line,
        itemsContent(app, item.items, item.numbered),
      );
    });
  return listed.length > 0 && el("ul.rules", null, listed);
}

/** @param {Json} item @param {boolean} hasCondition */
function priceTags({ prices = [], forced }, hasCondition) {
  return prices
    .filter((/** @type {Json} */ each) => Boolean(each.when) === hasCondition)
    .map((/** @type {Json} */ { direction = "", amount = "", when }) => [
      el(
        `span.tag.${forced ? "forced" : direction || "pay"}`,
        null,
        _capitalised(`${forced ? "must " : ""}${direction} ${amount}`.trim()),
      ),
      when ? el("em", null, ` ${when} `) : " ",
    ]);
}
