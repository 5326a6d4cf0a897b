/** Moves the pieces from one picture to the next, a frame at a time. */
/** @import { Piece } from "./script.js" */

/** @typedef {{element: SVGGElement, old?: Piece, piece: Piece, from: number, lasts: number}} Journey */

const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Pick<Piece, "x" | "y" | "turn" | "scale">} pose */
export function transformOf({ x, y, turn, scale }) {
  return `translate(${x} ${y}) rotate(${turn}) scale(${scale})`;
}

/**
 * Where a piece is, part of the way from one place to another.
 * @param {Piece} from
 * @param {Piece} to
 * @param {number} part
 */
function onTheWay(from, to, part) {
  const eased = to.motion === "hop" ? part : part * part * (3 - 2 * part);
  /** @type {(name: "x" | "y" | "turn" | "scale") => number} */
  const between = (name) => from[name] + (to[name] - from[name]) * eased;
  const hops = to.motion === "fall" ? 1 : Math.max(1, Math.min(3, Math.round(Math.abs(to.x - from.x) / 45)));
  const height = { hop: 22, fall: 50 + Math.max(0, to.y - from.y) / 2 }[to.motion] ?? 0;
  const y = between("y") - height * Math.abs(Math.sin(Math.PI * hops * eased));
  return transformOf({ x: between("x"), y, turn: between("turn"), scale: between("scale") });
}

/**
 * A new piece fades in, one that has moved travels, and any other turns over.
 * @param {Journey} journey
 * @param {number} part
 */
function pose({ element, old, piece }, part) {
  const there = transformOf(piece);
  if (part >= 1) {
    element.removeAttribute("opacity");
    element.setAttribute("transform", there);
  } else if (!old) element.setAttribute("opacity", String(part));
  else element.setAttribute("transform", transformOf(old) === there ? `${there} scale(${part} 1)` : onTheWay(old, piece, part));
}

export class Motion {
  constructor() {
    /** @type {Map<Element, Journey>} */
    this.journeys = new Map();
    this.frame = 0;
  }

  /**
   * @param {[SVGGElement, Piece | undefined, Piece][]} changes Each piece that is new or different, as it was and as it is.
   * @param {Piece[]} gone
   * @param {number} duration
   */
  start(changes, gone, duration) {
    if (STILLNESS.matches) return;
    const [cards, from] = [gone.filter(({ face }) => face), performance.now()];
    for (const [element, was, piece] of changes) {
      let old = was;
      if (!old && piece.face) {
        // A card that appears is one that vanished: the same face, or else a hidden one.
        const match = cards.findIndex(({ face }) => face === piece.face);
        old = match >= 0 ? cards.splice(match, 1)[0] : gone.find(({ face }) => face === "?");
      }
      if (old && old.face === piece.face && transformOf(old) === transformOf(piece)) continue;
      element.removeAttribute("opacity");
      this.journeys.set(element, { element, old, piece, from, lasts: duration * (piece.motion === "fall" ? 2 : 1) });
    }
    if (this.journeys.size) this.frame ||= requestAnimationFrame(() => this.advance());
  }

  advance() {
    const now = performance.now();
    for (const journey of this.journeys.values()) {
      const part = (now - journey.from) / journey.lasts;
      pose(journey, part);
      if (part >= 1) this.journeys.delete(journey.element);
    }
    this.frame = this.journeys.size && requestAnimationFrame(() => this.advance());
  }
}
