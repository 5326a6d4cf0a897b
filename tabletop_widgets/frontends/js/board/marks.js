/**
 * A note's circles and arrows, on a sheet over the board, and drawing them by hand.
 * A mark is the name of a landmark, or two names with an arrow between: see engine/marks.py.
 */
/** @import { TableView } from "../ui/table.js" */
import { revise } from "../state/note-draft.js";
import { render, svg } from "lit-html";

/** @typedef {Record<string, number[]>} Landmarks Each one's centre, width and height. */

const [ARROW, GAP, DRAG_STARTS] = [" -> ", 5, 12];

/**
 * Halfway from a box's centre to its edge, so that it is plain which box is meant.
 * @param {number[]} box
 * @param {number[]} toward
 */
function inside([x, y, width, height], [toX, toY]) {
  const [dx, dy] = [toX - x, toY - y];
  const part = Math.min(width / 4 / Math.abs(dx), height / 4 / Math.abs(dy), 1 / 4);
  return [x + dx * part, y + dy * part];
}

/**
 * It looks like those of drawing/marks.py.
 * @param {number[][]} boxes
 */
function shape([start, end]) {
  if (!end) {
    const [x, y, width, height] = start;
    return svg`<rect x=${x - width / 2 - GAP} y=${y - height / 2 - GAP} width=${width + 2 * GAP}
      height=${height + 2 * GAP} rx="14" />`;
  }
  const [[x, y], [tipX, tipY]] = [inside(start, end), inside(end, start)];
  const bow = tipX >= x ? 0.2 : -0.2;
  const bend = [(x + tipX) / 2 + (tipY - y) * bow, (y + tipY) / 2 - (tipX - x) * bow];
  const heading = Math.atan2(tipY - bend[1], tipX - bend[0]);
  const [left, right] = [0.5, -0.5].map((angle) => [
    tipX - 16 * Math.cos(heading + angle),
    tipY - 16 * Math.sin(heading + angle),
  ]);
  return svg`<path d=${`M${x} ${y}Q${bend} ${tipX} ${tipY}M${left}L${tipX} ${tipY} ${right}`} />`;
}

/**
 * The smallest landmark at a point.
 * @param {Landmarks} landmarks
 * @param {DOMPoint} point
 */
function nameAt(landmarks, { x, y }) {
  const under = Object.entries(landmarks).filter(
    ([, box]) => Math.abs(x - box[0]) <= box[2] / 2 + 2 && Math.abs(y - box[1]) <= box[3] / 2 + 2,
  );
  return under.sort(([, a], [, b]) => a[2] * a[3] - b[2] * b[3])[0]?.[0];
}

export class Marks {
  /** @param {TableView} view */
  constructor(view) {
    this.view = view;
    /** @type {Landmarks} Those of the marks that were drawn for the moment. */
    this.sketched = {};
    /** @type {number[][] | undefined} The arrow that is being dragged. */
    this.dragging = undefined;
  }

  get sheet() {
    return /** @type {SVGSVGElement} */ (this.view.root.querySelector(".tt-marks"));
  }

  get layout() {
    return Number(this.view.screen.layout !== "wide" && this.view.now.hasNarrow);
  }

  /** The note that is being written, while its move is on screen. */
  get draft() {
    const { screen, now } = this.view;
    const here = screen.panel === "note" && screen.subject.node === now.move.entry.id && now.done;
    return here ? screen.draft : undefined;
  }

  /** Whether a drag on the board draws. Otherwise it plays. */
  get drawing() {
    return Boolean(this.draft || this.view.screen.pen);
  }

  /** With no note open, a mark goes round whatever piece is drawn there. */
  get landmarks() {
    if (this.draft) return this.draft.landmarks[this.layout] ?? {};
    const pieces = [...this.view.board.spots].filter(([, { piece }]) => piece.label);
    return Object.fromEntries(
      pieces.map(([key, { element, piece }]) => {
        const [{ x, y, width, height }, { scale }] = [element.getBBox(), piece];
        const centre = [piece.x + (x + width / 2) * scale, piece.y + (y + height / 2) * scale];
        return [key, [...centre, width * scale, height * scale]];
      }),
    );
  }

  show() {
    const { draft, sheet, layout, view } = this;
    const note =
      draft ?? (view.now.done && view.screen.pointed === undefined && view.now.move.note);
    /** @type {(marks: string[], landmarks: Landmarks) => number[][][]} */
    const boxesOf = (marks, landmarks) =>
      marks
        .map((mark) => mark.split(ARROW).map((name) => landmarks[name]))
        .filter((boxes) => boxes.every(Array.isArray) && String(boxes[0]) !== String(boxes[1]));
    const shapes = [
      ...(note ? boxesOf(note.marks, note.landmarks[layout] ?? {}) : []),
      ...boxesOf(view.screen.sketches, this.sketched),
      ...(this.dragging ? [this.dragging] : []),
    ].map(shape);
    sheet.setAttribute("viewBox", /viewBox="(.*?)"/.exec(view.board.opening)?.[1] ?? "");
    render(svg`<g class="tt-mark-edge">${shapes}</g><g class="tt-mark-line">${shapes}</g>`, sheet);
  }

  /**
   * A tap circles, and a drag draws an arrow. Drawing a mark again removes it.
   * @param {PointerEvent} start
   */
  begin(start) {
    const [{ landmarks, draft, view }, stop] = [this, new AbortController()];
    const toBoard = this.sheet.getScreenCTM()?.inverse();
    /** @param {PointerEvent} event */
    const spot = ({ clientX, clientY }) => {
      const point = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
      const name = nameAt(landmarks, point);
      if (name) return { name, box: landmarks[name] };
      // Only a mark for the moment can point at the bare table.
      return { name: draft ? "" : `${point.x},${point.y}`, box: [point.x, point.y, 24, 24] };
    };
    const from = spot(start);
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerId !== start.pointerId) return;
      const to = spot(event);
      const far = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
      const ends = far > DRAG_STARTS && to.name !== from.name ? [from, to] : [from];
      this.dragging = event.type === "pointermove" ? ends.map(({ box }) => box) : undefined;
      if (!this.dragging) stop.abort();
      if (event.type !== "pointerup" || !ends.every(({ name }) => name)) return this.show();
      const mark = ends.map(({ name }) => name).join(ARROW);
      const before = draft?.marks ?? view.screen.sketches;
      const marks = before.includes(mark)
        ? before.filter((one) => one !== mark)
        : [...before, mark];
      for (const { name, box } of draft ? [] : ends) this.sketched[name] = box;
      if (draft) revise(view, { marks });
      else view.show({ sketches: marks });
    };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
      window.addEventListener(type, follow, { signal: stop.signal });
  }

  /** @param {PointerEvent} event While presenting, the right button draws with no pen taken up. */
  onPointerDown = (event) => {
    // Or the list of marks, if it was being typed in, would not show the new one.
    if (this.draft) this.view.root.focus({ preventScroll: true });
    if (this.drawing || (event.button === 2 && this.view.screen.presenting)) this.begin(event);
  };

  /** @param {MouseEvent} event */
  onContextMenu = (event) => {
    if (!this.drawing && !this.view.screen.presenting) return;
    event.preventDefault();
    event.stopPropagation(); // JupyterLab has a menu of its own.
  };
}
