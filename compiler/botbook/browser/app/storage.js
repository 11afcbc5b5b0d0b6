// The game in the browser's storage. It is never written over a version that this tab has not seen.

/** @import { GameRecord } from "../play/state.js" */
/** @import { Json } from "../play/script.js" */
/** @import { Told } from "./teller.js" */
/**
 * @typedef {{ told: Told, draft: Json, worksOutAll: boolean }} View
 * @typedef {{ format: number, record: GameRecord, view: View }} Stored
 */

const STORED_FORMAT = 1;

export class Store {
  key = `botbook:${new URL(".", location.href).pathname}`;
  /** @type {string | null} */
  seen = null;
  /** @type {Stored | null} */
  saved = null;
  /** Why the game is not safe in this browser. @type {"" | "blocked" | "full"} */
  trouble = "";

  /** @param {string} key */
  read(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      this.trouble = "blocked";
      return null;
    }
  }

  load() {
    [this.seen, this.saved] = [this.read(this.key), null];
    try {
      const found = JSON.parse(this.seen ?? "null");
      const isWhole = found.record.past.length >= 0 && found.view.told.recent.length >= 0;
      if (found.format === STORED_FORMAT && isWhole) this.saved = found;
    } catch {
      // There is none, or `isDamaged` tells of it.
    }
  }

  get isDamaged() {
    return this.seen !== null && !this.saved;
  }

  /** Whether another tab has saved since this one looked. */
  get isOvertaken() {
    return this.read(this.key) !== this.seen;
  }

  /** The script that the saved game was last played with. @returns {string} */
  get pinnedFile() {
    return /"file":"([\w.-]+)"/.exec(this.read(`${this.key}:rules`) ?? "")?.[1] ?? "";
  }

  /** @param {GameRecord} record @param {View} view @param {string} file */
  save(record, view, file) {
    this.saved = { format: STORED_FORMAT, record, view };
    const text = JSON.stringify(this.saved);
    try {
      localStorage.setItem(this.key, text);
      this.seen = text;
      localStorage.setItem(`${this.key}:rules`, JSON.stringify({ rules: record.rules, file }));
      this.trouble = "";
    } catch (error) {
      this.trouble = /quota/i.test(/** @type {Error} */ (error).name) ? "full" : "blocked";
    }
  }
}

/** @param {string} name @param {string} text */
export function downloadText(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
