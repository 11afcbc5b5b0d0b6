// Saved games as files, in the format that the terminal reads and writes.

import { sha256 } from "./sha256.js";

/** @import { GameRecord } from "./state.js" */

const SAVE_FORMAT = 1;
const SAVE_KIND = "botbook game";
const SAVED = ["game", "rules", "seed", "auto_roll", "start", "past", "answers"];

export class Unreadable extends Error {}

/** As Python's `json.dumps` with sorted keys, from which the checksum is made. @param {any} value @returns {string} */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(", ")}]`;
  if (value && typeof value === "object") {
    const keys = Object.keys(value).sort();
    return `{${keys.map((key) => `${canonical(key)}: ${canonical(value[key])}`).join(", ")}}`;
  }
  const escape = (/** @type {string} */ x) => `\\u${x.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escape);
}

/** @param {object} record */
function checksumOf(record) {
  return sha256(canonical(record)).slice(0, 8);
}

/** @param {GameRecord} record */
export function saveText(record) {
  const head = { kind: SAVE_KIND, format: SAVE_FORMAT, checksum: checksumOf(record) };
  return `${JSON.stringify({ ...head, ...record })}\n`;
}

/** The message of an `Unreadable` goes on from the file's name. @param {string} text @param {string} game @returns {GameRecord} */
export function readSave(text, game) {
  let saved, record, checksum;
  try {
    const parsed = JSON.parse(text.replace(/^\uFEFF/, ""));
    record = Object.fromEntries(SAVED.map((name) => [name, parsed?.[name] ?? null]));
    [saved, checksum] = [parsed, checksumOf(record)];
  } catch {
    throw new Unreadable("is damaged, or is not a saved game");
  }
  if (saved?.kind !== SAVE_KIND) throw new Unreadable("is not a saved game");
  if (Number.isInteger(saved.format) && saved.format > SAVE_FORMAT) {
    throw new Unreadable(`has format ${saved.format}, which needs a newer app`);
  }
  if (saved.format !== SAVE_FORMAT || saved.checksum !== checksum) {
    throw new Unreadable("is damaged: its checksum does not match");
  }
  if (saved.game !== game) throw new Unreadable("holds a game against another bot");
  return /** @type {GameRecord} */ (record);
}
