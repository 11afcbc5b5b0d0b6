// What a handbook says of a game in progress. botbook/app/script.py writes it.

/**
 * @typedef {Record<string, any>} Json
 * @typedef {{ id: string, names: string[], words: string }} Question
 * @typedef {{ setup: Json[], turn: Json[], ending: Json[], until: string }} Order
 * @typedef {ReturnType<typeof readScript>} Script
 */

/** @template T @param {Record<string, T>} table */
export function asMap(table) {
  return new Map(Object.entries(table));
}

/** Tables become Maps, as a handbook's id may be any word. @param {Json} data */
export function readScript(data) {
  /** @type {(table: Json) => Map<string, string[]>} */
  const lists = asMap;
  /** @type {(table: Json) => Map<string, string>} */
  const words = asMap;
  /** @type {(ids: string[]) => Set<string>} */
  const set = (ids) => new Set(ids);
  /** Facts by number, to keep the script short. @type {(table: Json) => Map<string, Set<string>>} */
  const factSets = (table) =>
    new Map(
      Object.entries(table).map(([id, each]) => [
        id,
        set(each.map((/** @type {number} */ number) => data.facts[number])),
      ]),
    );
  const { lifetimes, names, guide } = data;
  return {
    order: /** @type {Order} */ (data.order),
    endIf: /** @type {{ id: string, isWorkedOut: boolean } | null} */ (data.end_if),
    lifetimes: {
      perTurn: set(lifetimes.per_turn),
      until: lists(lifetimes.until),
      expiring: set(lifetimes.expiring),
      lasting: set(lifetimes.lasting),
      kept: set(lifetimes.kept),
      momentary: set(lifetimes.momentary),
      revealed: set(lifetimes.revealed),
      atRisk: factSets(lifetimes.at_risk),
    },
    names: {
      groups: /** @type {[string, string[]][]} */ (names.groups),
      kinds: lists(names.kinds),
      families: words(names.families),
      marks: /** @type {Map<string, Record<string, string>>} */ (asMap(names.marks)),
      phases: words(names.phases),
      calls: lists(names.calls),
      starters: set(names.starters),
      doers: set(names.doers),
      excuses: words(names.excuses),
      ending: /** @type {string} */ (names.ending),
    },
    guide: {
      /** By a rule with its values: the phase on whose card it stands. */
      homes: words(guide.homes),
      mayChange: factSets(guide.may_change),
      routine: set(guide.routine),
      /** By rule: the decks that it draws from off the sheet, which nobody can do by hand. */
      unseen: lists(guide.unseen),
    },
  };
}
