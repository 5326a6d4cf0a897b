/** Shows a picture that Python drew, and animates the way from the one before. */
import morphdom from "./vendor/morphdom.js";

/** @typedef {{place: string, face: string}} Spot */

const FLIP = [{ transform: "scaleX(0)" }, { transform: "none" }];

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
export function piecesOn(board) {
  return /** @type {Iterable<SVGGElement>} */ (board.firstElementChild?.childNodes ?? []);
}

/** @param {Element} board */
function spotsOn(board) {
  /** @type {Map<string, Spot & {piece: SVGGElement}>} */
  const spots = new Map();
  for (const piece of piecesOn(board)) {
    const [key, face] = [piece.getAttribute("data-key") ?? "", piece.getAttribute("data-face") ?? ""];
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
    else if (old.face !== face) piece.firstElementChild?.animate(FLIP, duration);
  }
}

/**
 * @param {Element} board
 * @param {string[]} picture An SVG's opening tag, and then its pieces.
 * @param {string[]} previous The picture on the board now.
 * @param {number} duration
 */
export function showBoard(board, picture, previous, duration) {
  // Parsing is most of the cost, so an unchanged piece is sent to morphdom as just its key.
  const same = new Set(previous.slice(1));
  const stub = (/** @type {string} */ piece) => `${/^<g data-key="[^"]*"/.exec(piece)?.[0]} data-same/>`;
  const fresh = document.createElement("div");
  fresh.innerHTML = `${picture.map((piece) => (same.has(piece) ? stub(piece) : piece)).join("")}</svg>`;
  const before = spotsOn(board);
  morphdom(board, fresh, {
    childrenOnly: true,
    getNodeKey: (node) => node.getAttribute?.("data-key"),
    onBeforeElUpdated: (old, now) => !now.hasAttribute("data-same") && !old.isEqualNode(now),
  });
  if (before.size && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    animateChange(before, spotsOn(board), duration);
  }
}

/**
 * Make a piece a button, or else leave it to the text description.
 * @param {SVGGElement} piece
 * @param {{pickable: boolean, picked: boolean, concerned: boolean}} state
 */
export function dress(piece, { pickable, picked, concerned }) {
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
