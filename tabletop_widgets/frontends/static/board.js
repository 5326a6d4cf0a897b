/** Shows a picture that Python drew. Only the pieces that differ from the last one are touched. */
/** @import { Piece } from "./script.js" */
import { Motion, transformOf } from "./motion.js";

const SVG = "http://www.w3.org/2000/svg";
const MOST_DRAWINGS = 2000;

/** @typedef {{element: SVGGElement, piece: Piece, look: string}} Spot */
/** @typedef {{pickable: boolean, picked: boolean, mark: string}} Look */

/** @type {Map<string, SVGGElement>} Art is parsed once, and copied after that. */
const drawings = new Map();
/** @type {Map<string, Node>} Copies made ahead for the next step. */
let spares = new Map();

/** @param {string} art */
function drawing(art) {
  const spare = spares.get(art);
  if (spares.delete(art) && spare) return spare;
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
 * @param {Record<string, string | false>} attributes
 */
function setAll(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/**
 * The element stays, and with it the focus and any animation under way.
 * @param {SVGGElement} element
 * @param {Piece} piece
 * @param {Piece} [old]
 */
function redraw(element, piece, old) {
  const { key, pick, art, lit } = piece;
  setAll(element, { "data-key": key, "data-pick": pick, transform: transformOf(piece), color: Boolean(lit) && "#ffd75e" });
  if (!old) element.append(drawing(art));
  else if (art !== old.art) element.firstElementChild?.replaceWith(drawing(art));
}

export class Board {
  /** @param {Element} element */
  constructor(element) {
    this.element = element;
    this.opening = "";
    this.motion = new Motion();
    /** @type {Map<string, Spot>} By key, in drawing order. */
    this.spots = new Map();
  }

  /**
   * @param {string} opening An SVG's opening tag.
   * @param {Piece[]} pieces
   * @param {number} duration
   */
  show(opening, pieces, duration) {
    if (opening !== this.opening) {
      this.element.innerHTML = `${opening}</svg>`;
      [this.opening, this.spots] = [opening, new Map()];
    }
    const svg = /** @type {Element} */ (this.element.firstElementChild);
    const [before, spots] = [this.spots, new Map()];
    /** @type {[SVGGElement, Piece | undefined, Piece][]} */
    const changes = [];
    for (const piece of pieces) {
      let key = piece.key;
      while (spots.has(key)) key += "'";
      const old = before.get(key);
      if (old?.piece !== piece) {
        const element = old?.element ?? document.createElementNS(SVG, "g");
        redraw(element, piece, old?.piece);
        changes.push([element, old?.piece, piece]);
        spots.set(key, { element, piece, look: old?.look ?? "" });
      } else spots.set(key, old);
    }
    const gone = [...before].filter(([key]) => !spots.has(key)).map(([, spot]) => spot);
    for (const { element } of gone) element.remove();
    let next = svg.firstChild;
    for (const { element } of spots.values()) {
      // A piece that now comes later is passed over, rather than have all the others moved before it.
      if (element === next?.nextSibling) next = element;
      if (element === next) next = element.nextSibling;
      else svg.insertBefore(element, next);
    }
    this.spots = spots;
    if (before.size) this.motion.start(changes, gone.map(({ piece }) => piece), duration);
  }

  /**
   * Draw what a picture will need, while nobody is waiting for it.
   * @param {Piece[]} pieces
   */
  prepare(pieces) {
    const fresh = pieces.filter(({ key, art }) => this.spots.get(key)?.piece.art !== art);
    spares = new Map(fresh.map(({ art }) => [art, drawing(art)]));
  }

  /**
   * Make each piece a button, or else leave it to the text description.
   * @param {(piece: Piece) => Look} lookOf
   */
  dress(lookOf) {
    for (const spot of this.spots.values()) {
      const { pickable, picked, mark } = lookOf(spot.piece);
      const look = `${pickable} ${picked} ${mark} ${pickable && spot.piece.label}`;
      if (look === spot.look) continue;
      spot.look = look;
      setAll(spot.element, {
        role: pickable && "button",
        tabindex: pickable && "0",
        "aria-pressed": pickable && String(picked),
        "aria-hidden": !pickable && "true",
        class: mark,
      });
      spot.element.children[1]?.remove();
      if (pickable) spot.element.appendChild(document.createElementNS(SVG, "title")).textContent = spot.piece.label;
    }
  }

  /** @param {EventTarget | null} target */
  spotAt(target) {
    const element = target instanceof Element && target.closest("[data-pick][role]");
    return [...this.spots.values()].find((spot) => spot.element === element);
  }
}
