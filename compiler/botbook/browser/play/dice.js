// Rolls and draws. They follow from the seed and the place, in the same way as in the terminal.

import { $total } from "../engine/values.js";
import { sha256 } from "./sha256.js";

/** @import { Json } from "./script.js" */

/** @param {number} end @param {string} place */
function below(end, place) {
  return parseInt(sha256(place).slice(0, 12), 16) % end;
}

/** The same place gives the same roll, so undo cannot fish for another. @param {Json} outcome @param {string} place @returns {Json} */
export function rolledAt({ fact, type, pile, dice, sides, faces: hits, reading }, place) {
  if (pile) {
    const copies = new Map(Object.entries(pile));
    let left = below($total([...copies.values()]), place);
    const drawn = type.values.find((/** @type {string} */ x) => (left -= copies.get(x) ?? 0) < 0);
    return { facts: { [fact]: drawn }, rolled: true };
  }
  const faces = Array.from({ length: dice }, (_, die) => 1 + below(sides, `${place} ${die}`));
  /** @type {Json} */
  const readings = {
    count: faces.filter((face) => hits[0] <= face && face <= hits[1]).length,
    total: $total(faces),
    lowest: Math.min(sides, ...faces),
    highest: Math.max(1, ...faces),
  };
  return { facts: { [fact]: readings[reading] }, rolled: true, faces };
}
