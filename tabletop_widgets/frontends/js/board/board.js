/** Shows a picture that Python drew. Only the pieces that differ from the last one are touched. */
/** @import { Piece } from "../state/script.js" */
/** @import { Look, Spot } from "./spot.js" */
import { changesTo } from "./changes.js";
import { Motion } from "./motion.js";
import { dress, redraw } from "./spot.js";

const PIECES_ON_A_SHEET = 12;

export class Board {
  /** @param {Element} element */
  constructor(element) {
    this.element = element;
    this.opening = "";
    /** Whether any piece is shown as picked or at fault. */
    this.marked = false;
    this.motion = new Motion();
    this.shown = changesTo(new Map(), []);
    /** @type {ReturnType<typeof changesTo> | undefined} */
    this.ahead = undefined;
  }

  /** By key, in drawing order. */
  get spots() {
    return this.shown.spots;
  }

  /**
   * @param {string} opening An SVG's opening tag.
   * @param {Piece[]} pieces
   * @param {number} duration
   */
  show(opening, pieces, duration) {
    if (opening !== this.opening || !this.spots.size) return this.layOut(opening, pieces);
    if (pieces === this.shown.pieces) return;
    this.shown = this.ahead?.pieces === pieces ? this.ahead : changesTo(this.spots, pieces);
    this.ahead = undefined;
    const { changed, gone, insertions, journeys } = this.shown;
    for (const change of changed) if (change.old) redraw(change);
    for (const { element } of gone) element.remove();
    for (const [element, next] of insertions) (next?.parentNode ?? this.element.lastChild)?.insertBefore(element, next);
    this.motion.start(journeys, duration);
  }

  /**
   * The board is a stack of clear sheets, since a browser paints the whole of an SVG again if any of it changes.
   * @param {string} opening
   * @param {Piece[]} pieces
   */
  layOut(opening, pieces) {
    [this.opening, this.shown, this.ahead] = [opening, changesTo(new Map(), pieces), undefined];
    this.element.innerHTML = `${opening}</svg>`.repeat(Math.ceil(pieces.length / PIECES_ON_A_SHEET));
    const sheets = [...this.element.children];
    for (const sheet of sheets) sheet.setAttribute("role", "none");
    this.shown.changed.forEach(({ spot }, n) => sheets[Math.floor(n / PIECES_ON_A_SHEET)].append(spot.element));
  }

  /**
   * Work out and draw what a picture will need, while nobody is waiting for it.
   * @param {Piece[]} pieces
   */
  prepare(pieces) {
    if (pieces !== this.ahead?.pieces) this.ahead = changesTo(this.spots, pieces);
  }

  /** @param {(piece: Piece) => Look} lookOf */
  dress(lookOf) {
    const spots = [...this.spots.values()];
    const looks = spots.map(({ piece }) => lookOf(piece));
    // Between two turns, one cover stops the taps. Telling each card would restyle all its parts, twice a move.
    const idle = !looks.some(({ pickable }) => pickable);
    this.element.classList.toggle("tt-idle", idle);
    spots.forEach((spot, n) => dress(spot, looks[n], idle));
    this.marked = looks.some(({ picked, mark }) => picked || mark);
  }
}
