/** Animates the way from one picture to the next. */
/** @import { Piece } from "./script.js" */

const FLIP = [{ transform: "scaleX(0)" }, { transform: "none" }];
const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Piece} piece */
function keyframe({ x, y, turn, scale }) {
  return { transform: `translate(${x}px,${y}px) rotate(${turn}deg) scale(${scale})` };
}

/**
 * @param {SVGGElement} element
 * @param {Piece} from
 * @param {Piece} to
 * @param {number} duration
 */
function travel(element, from, to, duration) {
  const { motion } = to;
  const path = [from];
  if (motion) {
    const hops = motion === "fall" ? 1 : Math.max(1, Math.min(3, Math.round(Math.abs(to.x - from.x) / 45)));
    for (let n = 1; n < 2 * hops; n += 1) {
      const part = n / (2 * hops);
      const y = motion === "fall" ? from.y - 50 : from.y + (to.y - from.y) * part - (n % 2) * 22;
      path.push({ ...from, x: from.x + (to.x - from.x) * part, y });
    }
  }
  element.animate([...path, to].map(keyframe), {
    duration: duration * (motion === "fall" ? 2 : 1),
    easing: motion === "hop" ? "linear" : "ease-in-out",
  });
}

/**
 * @param {[SVGGElement, Piece | undefined, Piece][]} changes Each piece that is new or different, as it was and as it is.
 * @param {Piece[]} gone
 * @param {number} duration
 */
export function animateChanges(changes, gone, duration) {
  if (STILLNESS.matches) return;
  const cards = gone.filter(({ face }) => face);
  for (const [element, was, piece] of changes) {
    let old = was;
    if (!old && piece.face) {
      // A card that appears is one that vanished: the same face, or else a hidden one.
      const match = cards.findIndex(({ face }) => face === piece.face);
      old = match >= 0 ? cards.splice(match, 1)[0] : gone.find(({ face }) => face === "?");
    }
    if (!old) element.animate({ opacity: [0, 1] }, duration);
    else if (keyframe(old).transform !== keyframe(piece).transform) travel(element, old, piece, duration);
    else if (old.face !== piece.face) element.firstElementChild?.animate(FLIP, duration);
  }
}
