/** Shows a picture that Python drew. Only the pieces that differ from the last one are touched. */
import { animateChanges } from "./motion.js";
import morphdom from "./vendor/morphdom.js";

/**
 * A piece on the board, with what is known of it, so that a step need not read the page.
 * @typedef {{piece: SVGGElement, key: string, pick: string, face: string, place: string, look: string}} Spot
 */
/** @typedef {{pickable: boolean, picked: boolean, concerned: boolean}} Look */

/** @param {SVGGElement} piece */
function spotOf(piece) {
  const { key = "", pick = "", face = "" } = piece.dataset;
  return { piece, key, pick, face, place: piece.getAttribute("transform") ?? "", look: "" };
}

/**
 * Make a piece a button, or else leave it to the text description.
 * @param {SVGGElement} piece
 * @param {Look} look
 */
function dress(piece, { pickable, picked, concerned }) {
  const attributes = {
    role: pickable && "button",
    tabindex: pickable && "0",
    "aria-pressed": pickable && String(picked),
    "aria-hidden": !pickable && "true",
    class: concerned && "tt-concerned",
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) piece.removeAttribute(name);
    else if (piece.getAttribute(name) !== value) piece.setAttribute(name, value);
  }
  if (pickable && piece.lastElementChild?.tagName !== "title") {
    const title = document.createElementNS("http://www.w3.org/2000/svg", "title");
    piece.appendChild(title).textContent = piece.dataset.label ?? "";
  }
}

export class Board {
  /** @param {Element} element */
  constructor(element) {
    this.element = element;
    this.opening = "";
    /** @type {Map<string, Spot>} By markup, in drawing order. */
    this.spots = new Map();
  }

  /**
   * @param {string[]} picture An SVG's opening tag, and then its pieces.
   * @param {number} duration
   */
  show([opening, ...pieces], duration) {
    const before = this.spots;
    const wanted = new Set(pieces);
    const parser = document.createElement("div");
    parser.innerHTML = `${opening}${[...wanted].filter((markup) => !before.has(markup)).join("")}</svg>`;
    const fresh = /** @type {Element} */ (parser.firstElementChild);
    const svg = this.element.firstElementChild ?? this.element.appendChild(/** @type {Element} */ (fresh.cloneNode()));
    if (opening !== this.opening) svg.setAttribute("viewBox", fresh.getAttribute("viewBox") ?? "");
    this.opening = opening;

    /** @type {Spot[]} */
    const stale = [];
    before.forEach((spot, markup) => wanted.has(markup) || stale.push(spot));
    const parsed = [.../** @type {Iterable<SVGGElement>} */ (fresh.children)];
    /** @type {[Spot | undefined, Spot][]} */
    const changes = parsed.map(spotOf).map((spot) => {
      const index = stale.findIndex(({ key }) => key === spot.key);
      if (index < 0) return [undefined, spot];
      const [old] = stale.splice(index, 1);
      // The element stays, and with it the focus and any animation under way.
      morphdom(old.piece, spot.piece, { onBeforeElUpdated: (from, to) => !from.isEqualNode(to) });
      return [old, { ...spot, piece: old.piece }];
    });
    for (const { piece } of stale) piece.remove();

    this.spots = new Map();
    let [next, changed] = [svg.firstChild, 0];
    for (const markup of wanted) {
      const spot = before.get(markup) ?? changes[changed++][1];
      this.spots.set(markup, spot);
      if (spot.piece === next) next = next.nextSibling;
      else svg.insertBefore(spot.piece, next);
    }
    if (before.size) animateChanges(changes, stale, duration);
  }

  /** @param {(spot: Spot) => Look} lookOf */
  dress(lookOf) {
    for (const spot of this.spots.values()) {
      const look = lookOf(spot);
      const name = `${look.pickable} ${look.picked} ${look.concerned}`;
      if (name !== spot.look) dress(spot.piece, look);
      spot.look = name;
    }
  }
}
