/** Animates the way from one picture to the next. */
/** @import { Spot } from "./board.js" */

const FLIP = [{ transform: "scaleX(0)" }, { transform: "none" }];
const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * An SVG transform as CSS, always with the same three parts so that any two can be blended.
 * @param {string} place
 */
function readPlace(place) {
  const [x, y] = (/translate\((.*?)\)/.exec(place)?.[1] ?? "0 0").split(" ").map(Number);
  const turn = Number(/rotate\((.*?)\)/.exec(place)?.[1] ?? 0);
  const scale = Number(/scale\((.*?)\)/.exec(place)?.[1] ?? 1);
  return { x, y, turn, scale };
}

/** @param {ReturnType<typeof readPlace>} place */
function keyframe({ x, y, turn, scale }) {
  return { transform: `translate(${x}px,${y}px) rotate(${turn}deg) scale(${scale})` };
}

/**
 * @param {SVGGElement} piece
 * @param {string} before
 * @param {string} after
 * @param {number} duration
 */
function travel(piece, before, after, duration) {
  const [from, to] = [readPlace(before), readPlace(after)];
  const { motion } = piece.dataset;
  const path = [from];
  if (motion) {
    const hops = motion === "fall" ? 1 : Math.max(1, Math.min(3, Math.round(Math.abs(to.x - from.x) / 60)));
    for (let n = 1; n < 2 * hops; n += 1) {
      const part = n / (2 * hops);
      const y = motion === "fall" ? from.y - 50 : from.y + (to.y - from.y) * part - (n % 2) * 22;
      path.push({ ...from, x: from.x + (to.x - from.x) * part, y });
    }
  }
  piece.animate([...path, to].map(keyframe), {
    duration: duration * (motion === "fall" ? 2 : 1),
    easing: motion === "hop" ? "linear" : "ease-in-out",
  });
}

/**
 * @param {[Spot | undefined, Spot][]} changes Each piece that is new or different, as it was and as it is.
 * @param {Spot[]} gone
 * @param {number} duration
 */
export function animateChanges(changes, gone, duration) {
  if (STILLNESS.matches) return;
  const cards = gone.filter(({ face }) => face);
  for (const [was, { piece, place, face }] of changes) {
    let old = was;
    if (!old && face) {
      // A card that appears is one that vanished: the same face, or else a hidden one.
      const match = cards.findIndex((spot) => spot.face === face);
      old = match >= 0 ? cards.splice(match, 1)[0] : gone.find((spot) => spot.face === "?");
    }
    if (!old) piece.animate({ opacity: [0, 1] }, duration);
    else if (old.place !== place) travel(piece, old.place, place, duration);
    else if (old.face !== face) piece.firstElementChild?.animate(FLIP, duration);
  }
}
