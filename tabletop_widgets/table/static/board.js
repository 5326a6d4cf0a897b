/** Shows a picture that Python drew, and animates the way from the one before. */
import morphdom from "./vendor/morphdom.js";

/** @typedef {{place: string, face: string}} Spot */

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

/** @param {Element} board */
function spotsOn(board) {
  /** @type {Map<string, Spot & {piece: SVGGElement}>} */
  const spots = new Map();
  for (const piece of /** @type {NodeListOf<SVGGElement>} */ (board.querySelectorAll("svg > [data-key]"))) {
    const { key = "", face = "" } = piece.dataset;
    spots.set(key, { piece, face, place: piece.getAttribute("transform") ?? "" });
  }
  return spots;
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
 * @param {ReturnType<typeof spotsOn>} before
 * @param {ReturnType<typeof spotsOn>} after
 * @param {number} duration
 */
function animateChange(before, after, duration) {
  const gone = [...before].filter(([key, { face }]) => face && !after.has(key)).map(([, spot]) => spot);
  for (const [key, { piece, place, face }] of after) {
    /** @type {Spot | undefined} */
    let old = before.get(key);
    if (!old && face) {
      // A card that appears is one that vanished: the same face, or else a hidden one.
      const match = gone.findIndex((spot) => spot.face === face);
      old = match >= 0 ? gone.splice(match, 1)[0] : [...before].find(([k, s]) => s.face === "?" && !after.has(k))?.[1];
    }
    if (!old) piece.animate({ opacity: [0, 1] }, duration);
    else if (old.place !== place) travel(piece, old.place, place, duration);
    else if (old.face !== face) piece.firstElementChild?.animate({ transform: ["scaleX(0)", "none"] }, duration);
  }
}

/**
 * @param {Element} board
 * @param {string} picture An SVG that lacks its closing tag.
 * @param {(piece: SVGGElement) => void} dress Adds this view's state to a clickable piece.
 * @param {number} duration
 */
export function showBoard(board, picture, dress, duration) {
  const fresh = document.createElement("div");
  fresh.innerHTML = `${picture}</svg>`;
  for (const piece of /** @type {NodeListOf<SVGGElement>} */ (fresh.querySelectorAll("svg > g"))) {
    if (piece.dataset.pick) dress(piece);
    // The text description speaks for all that cannot be clicked.
    if (!piece.hasAttribute("role")) piece.setAttribute("aria-hidden", "true");
  }
  const before = spotsOn(board);
  morphdom(board, fresh, {
    childrenOnly: true,
    getNodeKey: (node) => node.getAttribute?.("data-key"),
    onBeforeElUpdated: (old, now) => !old.isEqualNode(now),
  });
  if (before.size && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    animateChange(before, spotsOn(board), duration);
  }
}
