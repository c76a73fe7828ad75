// Phrases that more than one part of the page says.

/** @import { MoveView, PieceView } from "./types.js" */

const lists = new Intl.ListFormat("en-GB");

/** @param {string[]} words */
export function listed(words) {
  return lists.format(words);
}

/** @param {number} rank */
export function ordinal(rank) {
  return `${rank}${["st", "nd", "rd"][rank - 1] ?? "th"}`;
}

/** @param {MoveView} move */
export function moveInWords({ label, detail }) {
  return detail ? `${label}: ${detail}` : label;
}

/**
 * @param {string} name
 * @param {PieceView} piece
 */
export function pieceInWords(name, { place, marks }) {
  return [name, place, ...marks].join(", ");
}
