/** Moves the pieces from one picture to the next. */
/** @import { Spot } from "./board.js" */
/** @import { Piece } from "../state/script.js" */

/**
 * @typedef {{element: SVGGElement, old?: Piece, piece: Piece, there: string, stays: boolean, from:
 *   number, lasts: number}} Journey
 */

const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Pick<Piece, "x" | "y" | "turn" | "scale">} pose */
function transformOf({ x, y, turn, scale }) {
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
  const hops =
    to.motion === "fall" ? 1 : Math.max(1, Math.min(3, Math.round(Math.abs(to.x - from.x) / 45)));
  const height = { hop: 22, fall: 50 + Math.max(0, to.y - from.y) / 2 }[to.motion] ?? 0;
  const y = between("y") - height * Math.abs(Math.sin(Math.PI * hops * eased));
  return transformOf({ x: between("x"), y, turn: between("turn"), scale: between("scale") });
}

/**
 * A new piece fades in, one that has moved travels, and any other turns over.
 * @param {Journey} journey
 * @param {number} part
 */
function pose({ element, old, piece, there, stays }, part) {
  const transform =
    part >= 1 || !old ? there : stays ? `${there} scale(${part} 1)` : onTheWay(old, piece, part);
  element.setAttribute("transform", transform);
  if (part >= 1) element.removeAttribute("opacity");
  else if (!old) element.setAttribute("opacity", String(part));
}

/**
 * @param {Map<string, Spot>} before
 * @param {Map<string, Spot>} after
 * @returns {Journey[]} Not yet started.
 */
function journeysOf(before, after) {
  const gone = [...before].flatMap(([key, { piece }]) => (after.has(key) ? [] : piece));
  const cards = gone.filter(({ face }) => face);
  return [...after].flatMap(([key, { element, piece }]) => {
    let old = before.get(key)?.piece;
    if (!old && piece.face) {
      // A card that appears is one that vanished: the same face, or else a hidden one.
      const match = cards.findIndex(({ face }) => face === piece.face);
      old = match >= 0 ? cards.splice(match, 1)[0] : gone.find(({ face }) => face === "?");
    }
    const there = transformOf(piece);
    if (!before.has(key)) element.setAttribute("transform", there);
    const stays = Boolean(old && transformOf(old) === there);
    return stays && old?.face === piece.face
      ? []
      : { element, old, piece, there, stays, from: 0, lasts: 0 };
  });
}

export class Motion {
  constructor() {
    /** @type {Map<Element, Journey>} */
    this.journeys = new Map();
    this.frame = 0;
  }

  /**
   * @param {Map<string, Spot>} before Empty for a first picture, which is simply there.
   * @param {Map<string, Spot>} after
   * @param {number} duration
   */
  start(before, after, duration) {
    const journeys = journeysOf(before, after);
    if (STILLNESS.matches || !before.size) return journeys.forEach((journey) => pose(journey, 1));
    const from = performance.now();
    for (const journey of journeys) {
      if (this.journeys.has(journey.element)) journey.element.removeAttribute("opacity");
      journey.from = from;
      journey.lasts = duration * (journey.piece.motion === "fall" ? 2 : 1);
      this.journeys.set(journey.element, journey);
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
