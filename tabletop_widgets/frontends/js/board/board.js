/**
 * Shows the picture that Python drew. A piece keeps its element, and with it its focus and motion.
 */
/** @import { Piece } from "../state/script.js" */
/** @import { TableView } from "../ui/table.js" */
import { nothing, render, svg } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { Motion } from "./motion.js";

/** @typedef {{pickable: boolean, picked: boolean, mark: string}} Look */
/** @typedef {{element: SVGGElement, piece: Piece}} Spot */

const LIT = "#ffd75e";

/**
 * A piece that may be picked is a button. The others are left to the text description.
 * Its place is motion.js's to set.
 * @param {Piece} piece
 * @param {Look} look
 */
function pieceView({ key, pick, label, art, lit }, { pickable, picked, mark }) {
  const chosen = pickable && picked;
  const classes = [
    pickable && "tt-tappable",
    chosen && "tt-picked",
    chosen && pick.startsWith("hand:") && "tt-raised",
    mark,
  ];
  const title = label ? svg`<title .textContent=${label}></title>` : nothing;
  return svg`<g data-key=${key} data-pick=${pick || nothing} color=${lit ? LIT : nothing}
    class=${classes.filter(Boolean).join(" ")} role=${pickable ? "button" : nothing}
    tabindex=${pickable ? 0 : nothing} aria-pressed=${pickable ? picked : nothing}
    aria-hidden=${pickable ? nothing : true}><g .innerHTML=${art}></g>${title}</g>`;
}

/**
 * The step's pieces and the marks of a preview, by keys that differ.
 * @param {TableView} view
 */
function pictureOf({ now, screen, store, picking }) {
  const upright = screen.layout !== "wide" && now.hasNarrow;
  const { pointed } = screen;
  const { opening, pieces } = (pointed === undefined ? now : store.at(pointed)).picture(upright);
  const marks = (screen.said.odds ?? picking.offer)?.marks?.[Number(upright)] ?? [];
  const kept = marks.length ? pieces.filter(({ motion }) => motion !== "mark") : pieces;
  /** @type {Map<string, Piece>} */
  const byKey = new Map();
  for (const piece of [...kept, ...marks.map((index) => store.script.piece(index))]) {
    let { key } = piece;
    while (byKey.has(key)) key += "'";
    byKey.set(key, piece);
  }
  return { opening, pieces: [...byKey] };
}

export class Board {
  /** The opening tag of the SVG. Another means another layout, which starts afresh. */
  opening = "";
  /** @type {Map<string, Spot>} By key, in drawing order. */
  spots = new Map();
  motion = new Motion();

  /** @param {TableView} view */
  show(view) {
    const { opening, pieces } = pictureOf(view);
    const holder = /** @type {Element} */ (view.root.querySelector(".tt-board"));
    if (opening !== this.opening) {
      Object.assign(this, { opening, spots: new Map() });
      holder.innerHTML = `${opening}</svg>`;
      holder.children[0].setAttribute("role", "none");
    }
    const sheet = /** @type {SVGSVGElement} */ (holder.children[0]);
    const lookOf = view.picking.looks();
    render(
      repeat(
        pieces,
        ([key]) => key,
        ([, piece]) => pieceView(piece, lookOf(piece)),
      ),
      sheet,
    );
    const elements = /** @type {SVGGElement[]} */ ([...sheet.children]);
    const before = this.spots;
    this.spots = new Map(pieces.map(([key, piece], n) => [key, { element: elements[n], piece }]));
    this.motion.start(before, this.spots, Math.min(480, 700 / view.store.speed));
  }
}
