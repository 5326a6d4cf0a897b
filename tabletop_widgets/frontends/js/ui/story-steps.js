/** A line of the story leads to its step: for good at a tap, and while a mouse rests on it. */
/** @import { TableView } from "./table.js" */
import { html } from "../view/html.js";

// A pointer that only crosses the story on its way to a button changes nothing.
const REST_MS = 140;
let timer = 0;

/**
 * @param {TableView} view
 * @param {number | undefined} pointed
 */
function pointAt(view, pointed) {
  const { store, screen, picking, shown } = view;
  clearTimeout(timer);
  if (pointed === screen.pointed) return;
  timer = window.setTimeout(() => {
    const busy = store.running || picking.picked.size > 0 || view.shown.place !== shown.place;
    if (pointed === undefined || !busy) view.show({ pointed });
  }, REST_MS);
}

/**
 * The arrow keys go from step to step and from turn to turn, so Tab passes these by.
 * @param {TableView} view
 * @param {number} step
 * @param {string} look
 * @param {unknown} label
 */
export function stepButton(view, step, look, label) {
  /** @param {PointerEvent} event */
  const point = ({ pointerType }) => pointerType === "mouse" && pointAt(view, step);
  return html`<button type="button" tabindex="-1" class=${look} data-act="go" data-arg=${step}
    @click=${() => view.store.go(step)} @pointermove=${point}
    @pointerleave=${() => pointAt(view, undefined)}>${label}</button>`;
}
