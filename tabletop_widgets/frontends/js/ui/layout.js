/** How much of the screen a table takes, and the layout that fits it. */
/** @import { Lesson } from "../link/wire.js" */
/** @import { Screen } from "../state/screen.js" */
/** @import { TableView } from "./table.js" */
import { addStyle } from "../view/root.js";

const [PHONE_PX, LOW_PX] = [600, 430];
// A board's smallest lettering is 13 units, which this scale keeps at 12 px.
const LEGIBLE = 0.925;
// What the frame keeps from the board, in ems. The styles have the same measures.
const [PADDING, HEADER, COLUMN, QUESTION, STRIP, LECTURE] = [1, 2.7, 20.6, 26.6, 9, 11.3];

// A question whose choices have more letters than this needs a column.
const SHORT_CHOICES = 90;

/** @param {Lesson} lesson */
function asksAtLength({ answering, parts, shows }) {
  const long = parts.some(
    ({ choices }) =>
      choices.flatMap(({ label, picks }) => (picks.length ? [] : label)).join().length >
      SHORT_CHOICES,
  );
  return answering && (answering !== "one" || long || shows === "words");
}

/**
 * The layout that gives the board the most room. With room enough, the words go beside the wide
 * picture or `below` it, whichever makes it larger.
 * @param {TableView} view
 * @returns {Pick<Screen, "layout" | "small" | "below">}
 */
export function layoutFor({ size, now, store }) {
  if (!size) return { layout: "wide", small: false, below: false };
  const { width, height, em } = size;
  if (height < LOW_PX && width > 500) return { layout: "sideways", small: true, below: false };
  if (width < PHONE_PX || height > 1.2 * width)
    return { layout: "phone", small: true, below: false };
  const viewBox = /viewBox="(.*?)"/.exec(now.picture(false).opening)?.[1] ?? "";
  const [, , across, down] = viewBox.split(" ").map(Number);
  /** @type {(right: number, under: number) => number} */
  const scale = (right, under) =>
    Math.min(
      (width - (PADDING + right) * em) / across,
      (height - (PADDING + HEADER + under) * em) / down,
    );
  // A form or a chart is too tall for the strip under a board.
  const { lesson, editor, review, poll, demo } = store.status;
  const tall = (lesson && asksAtLength(lesson)) || editor || review || (poll && !demo);
  const beside = scale(lesson?.answering || demo ? QUESTION : COLUMN, 0);
  const under = tall ? 0 : scale(0, demo ? LECTURE : STRIP);
  if (Math.max(beside, under) < LEGIBLE) return { layout: "upright", small: false, below: false };
  return { layout: "wide", small: false, below: under > beside };
}

/**
 * Take the table's measure, whenever that changes.
 * @param {TableView} view
 */
export function fit(view) {
  const { root } = view;
  if (!root.clientWidth) return;
  addStyle(root);
  // The part of Jupyter's window that scrolls, which a table must not outgrow.
  const pane = root.closest(".jp-WindowedPanel-outer");
  if (pane?.clientHeight) {
    root.style.setProperty("--tt-pane", `${pane.clientHeight}px`);
    if (pane !== view.pane) view.sizes.observe((view.pane = pane));
  }
  const em = parseFloat(getComputedStyle(root).fontSize);
  view.size = { width: root.clientWidth, height: root.clientHeight, em };
  view.render();
}
