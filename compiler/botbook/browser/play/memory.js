// How long a game remembers each fact, as its handbook says.

import { upTo } from "../engine/facts.js";
import { DOUBT, LASTING, STEPS, filtered } from "./state.js";

/** @import { Script } from "./script.js" */
/** @import { State } from "./state.js" */

export const USES = "used"; // of a favor with a limit per turn
/** @type {Set<string>} */
export const NO_IDS = new Set();

/** @type {Map<string, string>} */
const KNOWN_IDS = new Map();

/** `ships`, for `ships.north` and for the doubt on it. @param {string} key */
export function idOf(key) {
  let id = KNOWN_IDS.get(key);
  if (!id) KNOWN_IDS.set(key, (id = upTo(key[0] === DOUBT ? key.slice(1) : key, ".")));
  return id;
}

export class Lifetimes {
  /** @param {Script["lifetimes"]} ids */
  constructor(ids) {
    this.ids = ids;
  }

  /** @param {string} key */
  isKept(key) {
    return this.ids.kept.has(idOf(key));
  }

  /** @param {string} key */
  isMomentary(key) {
    return this.ids.momentary.has(idOf(key));
  }

  /** Whether it goes blank. The last value of any other fact is still worth offering. @param {string} key */
  expires(key) {
    return this.ids.expiring.has(idOf(key));
  }

  /** Whether some rule asks for it anew on each run. @param {string} key */
  isRevealed(key) {
    return this.ids.revealed.has(idOf(key));
  }

  /** Whether its answer is like the next draw, before which favors must be bought. @param {string} asked */
  isNews(asked) {
    return asked.includes("#") && this.isRevealed(upTo(asked, "#"));
  }

  /** The facts that running the rule can bring to their end. @param {string} rule */
  atRiskIn(rule) {
    return this.ids.atRisk.get(rule) ?? NO_IDS;
  }

  /** @param {string} key @param {string} rule */
  endsIn(key, rule) {
    return this.atRiskIn(rule).has(idOf(key));
  }

  /** @param {State} known @param {string} rule */
  reliedOn(known, rule) {
    const ids = this.atRiskIn(rule);
    return ids.size ? filtered(known, (key) => !ids.has(idOf(key))) : known;
  }

  /** The facts that these rules bring to their end. @param {Set<string>} run */
  endedBy(run) {
    const ended = [...this.ids.until].filter(([, ends]) => ends.some((id) => run.has(id)));
    return new Set(ended.map(([id]) => id));
  }

  /** What the setup learns holds for the first turn, and the last turn's for the ending. @param {State} state */
  afterTurn(state, keepsFacts = false) {
    const left = filtered(state, (key) => idOf(key) !== USES);
    return keepsFacts ? left : this.ended(left, this.ids.perTurn);
  }

  /** Earlier rules did not keep a fact up to date that only these rules call lasting. @param {State} state */
  onResuming(state) {
    const [lasting, before] = [[...this.ids.lasting].sort(), state.get(LASTING) ?? []];
    if (!lasting.length) return new Map(state);
    const added = state.get(STEPS) ? lasting.filter((id) => !before.includes(id)) : [];
    return this.ended(state, new Set(added)).set(LASTING, lasting);
  }

  /** A copy in which these are blank or in doubt. @param {State} state @param {Set<string>} ids */
  ended(state, ids) {
    const after = new Map(state);
    for (const key of ids.size ? state.keys() : []) {
      if (!ids.has(idOf(key))) continue;
      if (this.expires(key)) after.delete(key);
      else if (key[0] !== DOUBT && !after.has(DOUBT + key))
        after.set(DOUBT + key, state.get(STEPS));
    }
    return after;
  }
}
