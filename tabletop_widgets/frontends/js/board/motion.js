/**
 * Moves the pieces from one picture to the next. A piece's `motion` is a word, and then any points
 * that it goes by: see Piece in engine/scene.py.
 */
/** @import { Spot } from "./board.js" */
/** @import { Piece } from "../state/script.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Pick<Piece, "x" | "y" | "turn" | "scale">} Pose */
/**
 * @typedef {object} Journey
 * @property {SVGGElement} element
 * @property {string} there The transform at rest.
 * @property {((part: number) => string) | undefined} onTheWay Without it, the piece fades in.
 * @property {number} length In durations.
 */

const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Pose} pose */
function transformOf({ x, y, turn, scale }) {
  return `translate(${x} ${y}) rotate(${turn}) scale(${scale})`;
}

/** @type {(from: number, to: number, part: number) => number} */
const between = (from, to, part) => from + (to - from) * part;
/** @param {number} part */
const eased = (part) => part * part * (3 - 2 * part);

/**
 * The legs from one spot to another, by way of the points that lie between them.
 * @param {Point} from
 * @param {Point} to
 * @param {string} points Rows with bars between them. No leg joins one row to the next.
 * @returns {Point[][]}
 */
function legsOf(from, to, points) {
  const stops = points.split("|").flatMap((line, row) =>
    (line.match(/\S+/g) ?? []).map((point) => {
      const [x, y] = point.split(",").map(Number);
      return { x, y, row };
    }),
  );
  /** @param {Point} spot */
  const nearest = ({ x, y }) => {
    const distances = stops.map((stop, n) => {
      const atACut = [stops[n - 1], stops[n + 1]].some((next) => next && next.row !== stop.row);
      return atACut ? Infinity : Math.hypot(stop.x - x, stop.y - y);
    });
    return distances.indexOf(Math.min(...distances));
  };
  const [first, last] = [nearest(from), nearest(to)];
  if (first === last) return [[from, to]];
  const way = stops.slice(Math.min(first, last), Math.max(first, last) + 1);
  if (last < first) way.reverse();
  way[0] = { ...way[0], x: from.x, y: from.y };
  way[way.length - 1] = { ...way[way.length - 1], x: to.x, y: to.y };
  return way.slice(1).flatMap((stop, n) => (stop.row === way[n].row ? [[way[n], stop]] : []));
}

/**
 * @param {Piece} from
 * @param {Piece} to
 * @returns {Pick<Journey, "onTheWay" | "length">}
 */
function travel(from, to) {
  const [, kind, points] = /** @type {string[]} */ (to.motion.match(/^(\w*) ?(.*)/));
  const legs = legsOf(from, to, points);
  // The leap at the end of a fall takes as long as three hops.
  const shares = legs.length + (kind === "fall" ? 2 : 0);
  /** @param {number} part */
  const onTheWay = (part) => {
    const n = Math.min(legs.length - 1, Math.floor(part * shares));
    const falling = kind === "fall" && n === legs.length - 1;
    const gone = (part * shares - n) / (falling ? 3 : 1);
    const [start, end] = legs[n];
    const [arch, way] = [4 * gone * (1 - gone), Math.sign(end.x - start.x)];
    const far = Math.abs(end.x - start.x);
    let [along, lift, tilt, stretch] = [eased(gone), 0, 0, 0];
    if (falling) [along, lift, tilt] = [gone * (2 - gone), 50, 360 * gone];
    else if (kind === "leap") [lift, tilt] = [Math.min(60, 20 + far / 6), 20 * arch];
    // It leans back as it skids, and is knocked up by each one that it passes.
    else if (kind === "skid") [lift, tilt, stretch] = [7, -24 * arch, -0.15 * arch];
    else if (kind === "hop" || kind === "fall")
      [along, lift, tilt, stretch] = [gone, Math.min(22, far / 2), 9 * arch, 0.22 * arch - 0.1];
    const pose = transformOf({
      x: between(start.x, end.x, along),
      y: between(start.y, end.y, falling ? gone ** 2 : along) - lift * arch,
      turn: between(from.turn, to.turn, eased(part)) + way * tilt,
      scale: between(from.scale, to.scale, eased(part)),
    });
    return stretch ? `${pose} scale(${1 - stretch} ${1 + stretch})` : pose;
  };
  return { onTheWay, length: Math.min(2, kind === "leap" ? 1.5 : 0.6 + 0.4 * shares) };
}

/**
 * A new piece fades in, one that has moved travels, and a card with a new face turns over.
 * @param {Piece | undefined} old
 * @param {Piece} piece
 * @returns {Pick<Journey, "onTheWay" | "length"> | undefined}
 */
function change(old, piece) {
  const there = transformOf(piece);
  const moved = old && transformOf(old) !== there;
  if (!old || (moved && piece.motion === "mark")) return { onTheWay: undefined, length: 1 };
  if (moved) return travel(old, piece);
  if (old.face !== piece.face)
    return { onTheWay: (part) => `${there} scale(${part} 1)`, length: 1 };
  if (piece.motion !== "shake" || old.motion === "shake") return undefined;
  /** @param {number} part */
  const onTheWay = (part) => `${there} rotate(${22 * (1 - part) * Math.sin(part * 6 * Math.PI)})`;
  return { onTheWay, length: 1.5 };
}

/**
 * @param {Journey} journey
 * @param {number} part
 */
function pose({ element, there, onTheWay }, part) {
  element.setAttribute("transform", part >= 1 || !onTheWay ? there : onTheWay(part));
  if (part >= 1) element.removeAttribute("opacity");
  else if (!onTheWay) element.setAttribute("opacity", String(part));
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
    const how = change(old, piece);
    return how ? { element, there, ...how } : [];
  });
}

export class Motion {
  constructor() {
    /** @type {Map<Element, Journey & {from: number, lasts: number}>} */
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
      this.journeys.set(journey.element, { ...journey, from, lasts: duration * journey.length });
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
