/** One piece on the board: its element, its art, and whether it is a button. */
/** @import { Change } from "./changes.js" */
/** @import { Piece } from "../state/script.js" */
import { transformOf } from "./motion.js";

const SVG = "http://www.w3.org/2000/svg";
const LIT = "#ffd75e";
const MOST_DRAWINGS = 2000;

/** @typedef {{pickable: boolean, picked: boolean, mark: string}} Look */
/** @typedef {{element: SVGGElement, piece: Piece, look: Look, classes: string}} Spot */

/** @type {Map<string, SVGGElement>} Art is parsed once, and copied after that. */
const drawings = new Map();

/** @param {string} art */
function drawing(art) {
  let group = drawings.get(art);
  if (!group) {
    if (drawings.size > MOST_DRAWINGS) drawings.clear();
    group = document.createElementNS(SVG, "g");
    group.innerHTML = art;
    drawings.set(art, group);
  }
  return group;
}

/**
 * What turns one drawing into another. A plate that lights up keeps its shapes and its lettering.
 * @param {ChildNode} old
 * @param {ChildNode} now
 * @returns {(() => void)[]}
 */
function touchesFor(old, now) {
  if (old.isEqualNode(now)) return [];
  const build = (/** @type {Element} */ element) => [element.tagName, element.childNodes.length, element.getAttributeNames()].join();
  if (!(old instanceof Element && now instanceof Element && build(old) === build(now))) {
    const copy = now.cloneNode(true);
    return [() => old.replaceWith(copy)];
  }
  return [
    ...[...now.attributes].flatMap(({ name, value }) => (old.getAttribute(name) === value ? [] : () => old.setAttribute(name, value))),
    ...[...old.childNodes].flatMap((child, n) => touchesFor(child, now.childNodes[n])),
  ];
}

/**
 * @param {Spot} spot
 * @param {string} art
 */
export function touchUp({ element, piece }, art) {
  return art === piece.art ? [] : touchesFor(element.children[0], drawing(art));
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
 * The element stays, and with it the focus and any animation under way. Its place is motion.js's to change.
 * @param {Change} change
 */
export function redraw({ spot, old, piece, touches }) {
  const [{ element }, { pick, label, lit }] = [spot, piece];
  spot.piece = piece;
  for (const touch of touches) touch();
  if (pick !== old?.pick) setOrRemove(element, "data-pick", pick);
  if (lit !== old?.lit) setOrRemove(element, "color", lit && LIT);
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
  element.setAttribute("transform", transformOf(piece));
  element.append(drawing(piece.art).cloneNode(true));
  const spot = { element, piece, look: { pickable: false, picked: false, mark: "" }, classes: "" };
  redraw({ spot, piece, touches: [] });
  return spot;
}

/**
 * Make a piece a button, or else leave it to the text description.
 * @param {Spot} spot
 * @param {Look} look
 * @param {boolean} idle Whether a cover stops all taps, so that the piece need not.
 */
export function dress(spot, look, idle) {
  const [{ element, piece, look: old }, { pickable, picked, mark }] = [spot, look];
  if (pickable !== old.pickable) {
    setOrRemove(element, "role", pickable && "button");
    setOrRemove(element, "tabindex", pickable && "0");
    setOrRemove(element, "aria-hidden", !pickable && "true");
  }
  if (pickable !== old.pickable || picked !== old.picked) setOrRemove(element, "aria-pressed", pickable && String(picked));
  const tappable = idle && piece.pick ? spot.classes.includes("tt-tappable") : pickable;
  const chosen = !pickable || !picked ? "" : piece.pick.startsWith("hand:") ? "tt-picked tt-raised" : "tt-picked";
  const classes = `${tappable ? "tt-tappable" : ""} ${chosen} ${mark}`.trim();
  if (classes !== spot.classes) setOrRemove(element, "class", classes);
  Object.assign(spot, { look, classes });
}
