/** One piece on the board: its element, its art, and whether it is a button. */
/** @import { Change } from "./changes.js" */
/** @import { Piece } from "./script.js" */
import { transformOf } from "./motion.js";

const SVG = "http://www.w3.org/2000/svg";
const LIT = "#ffd75e";
const MOST_DRAWINGS = 2000;

/** @typedef {{pickable: boolean, picked: boolean, mark: string}} Look */
/** @typedef {{element: SVGGElement, piece: Piece, look: Look, classes: string}} Spot */

/** @type {Map<string, SVGGElement>} Art is parsed once, and copied after that. */
const drawings = new Map();

/** @param {string} art */
export function drawing(art) {
  let group = drawings.get(art);
  if (!group) {
    if (drawings.size > MOST_DRAWINGS) drawings.clear();
    group = document.createElementNS(SVG, "g");
    group.innerHTML = art;
    drawings.set(art, group);
  }
  return group.cloneNode(true);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | false} value
 */
function setOrRemove(element, name, value) {
  if (value) element.setAttribute(name, String(value));
  else element.removeAttribute(name);
}

/**
 * The element stays, and with it the focus and any animation under way.
 * @param {Change} change
 */
export function redraw({ spot, old, piece, art }) {
  const [{ element }, { pick, label, lit }] = [spot, piece];
  spot.piece = piece;
  if (art) element.firstChild?.replaceWith(art);
  if (pick !== old?.pick) setOrRemove(element, "data-pick", pick);
  if (lit !== old?.lit) setOrRemove(element, "color", lit && LIT);
  if (!old || transformOf(piece) !== transformOf(old)) element.setAttribute("transform", transformOf(piece));
  if (label !== (old?.label ?? "")) (element.children[1] ?? element.appendChild(document.createElementNS(SVG, "title"))).textContent = label;
}

/**
 * @param {Piece} piece
 * @returns {Spot}
 */
export function newSpot(piece) {
  const element = document.createElementNS(SVG, "g");
  element.setAttribute("data-key", piece.key);
  element.setAttribute("aria-hidden", "true");
  element.append(drawing(piece.art));
  const spot = { element, piece, look: { pickable: false, picked: false, mark: "" }, classes: "" };
  redraw({ spot, piece });
  return spot;
}

/**
 * Make a piece a button, or else leave it to the text description.
 * @param {Spot} spot
 * @param {Look} look
 * @param {boolean} takesTaps
 */
export function dress(spot, look, takesTaps) {
  const [{ element, piece, look: old }, { pickable, picked, mark }] = [spot, look];
  if (pickable !== old.pickable) {
    setOrRemove(element, "role", pickable && "button");
    setOrRemove(element, "tabindex", pickable && "0");
    setOrRemove(element, "aria-hidden", !pickable && "true");
  }
  if (pickable !== old.pickable || picked !== old.picked) setOrRemove(element, "aria-pressed", pickable && String(picked));
  const chosen = !pickable || !picked ? "" : piece.pick.startsWith("hand:") ? "tt-picked tt-raised" : "tt-picked";
  const classes = `${takesTaps ? "tt-tappable" : ""} ${chosen} ${mark}`.trim();
  if (classes !== spot.classes) setOrRemove(element, "class", classes);
  spot.look = look;
  spot.classes = classes;
}
