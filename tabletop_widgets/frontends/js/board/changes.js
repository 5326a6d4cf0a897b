/** What must change on the board to get from one picture to another. Nothing on screen is touched here. */
/** @import { Piece } from "../state/script.js" */
/** @import { Spot } from "./spot.js" */
import { journeysOf } from "./motion.js";
import { newSpot, touchUp } from "./spot.js";

/** @typedef {{spot: Spot, old?: Piece, piece: Piece, touches: (() => void)[]}} Change A piece that is new or different, and what its art needs. */

/**
 * The elements that are new or out of order, each with the one that it goes before. The last comes first.
 * @param {Spot[]} kept As they lie now.
 * @param {Spot[]} wanted
 */
function insertionsFor(kept, wanted) {
  /** @type {[Element, Element | null][]} */
  const insertions = [];
  for (let n = wanted.length - 1; n >= 0; n--) {
    const spot = wanted[n];
    // A piece that now comes earlier is passed over, rather than have all the others moved after it.
    if (spot === kept.at(-2)) kept.pop();
    if (spot !== kept.at(-1)) insertions.push([spot.element, wanted[n + 1]?.element ?? null]);
    const at = kept.lastIndexOf(spot);
    if (at >= 0) kept.splice(at, 1);
  }
  return insertions;
}

/**
 * @param {Map<string, Spot>} before By key, in drawing order.
 * @param {Piece[]} pieces
 */
export function changesTo(before, pieces) {
  /** @type {[Map<string, Spot>, Change[], Spot[], Spot[]]} */
  const [spots, changed, kept, gone] = [new Map(), [], [], []];
  for (const piece of pieces) {
    let key = piece.key;
    while (spots.has(key)) key += "'";
    const [spot, old] = [before.get(key) ?? newSpot(piece), before.get(key)?.piece];
    spots.set(key, spot);
    if (old !== piece) changed.push({ spot, old, piece, touches: touchUp(spot, piece.art) });
  }
  for (const [key, spot] of before) (spots.has(key) ? kept : gone).push(spot);
  const journeys = before.size ? journeysOf(changed, gone.map(({ piece }) => piece)) : [];
  return { pieces, spots, changed, gone, journeys, insertions: insertionsFor(kept, [...spots.values()]) };
}
