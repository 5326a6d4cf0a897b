/** A review beside the board. session/review_screen.py has its words and its buttons. */
/** @import { TableView } from "./table.js" */
/** @import { Choice, ReviewPanel } from "../link/wire.js" */
import { button } from "../view/button.js";
import { html, unsafeHTML } from "../view/html.js";
import { _ } from "../view/words.js";
import { backButton } from "./navigation.js";

/**
 * The mark of the move on screen, once that move has been played out.
 * @param {TableView} view
 */
function markHere({ store, now }) {
  return now.done ? store.status.review?.marks?.[now.index] : undefined;
}

/**
 * Whether the review's own words stand in for the step's sentence.
 * @param {TableView} view
 */
export function reviewTells(view) {
  return view.store.status.review && (!view.now.index || markHere(view));
}

/**
 * @param {TableView} view
 * @param {ReviewPanel} review
 */
export function reviewTask(view, { chart, percents, progress, said = [], good }) {
  const { store, now } = view;
  if (!chart) {
    const mood = good === undefined ? "" : good ? "tt-good" : "tt-bad";
    const bar =
      progress &&
      html`<progress value=${progress[0]} max=${progress[1]} aria-label=${said[0]}></progress>`;
    return html`<div class="tt-box ${mood}" role="status">
      <p><b>${said[0]}</b> ${said[1]}</p>${bar}</div>`;
  }
  // Python has drawn the chart. The keys and the story step the table too, so its columns need
  // no focus.
  const columns = store.line.map(
    ({ last }, n) => html`<i data-act="go" data-arg=${last} class=${n === now.index && "tt-here"}
      @click=${() => store.go(last)}></i>`,
  );
  const chance =
    markHere(view)?.figures ?? _("Chance to win: {percent}%", { percent: percents?.[now.index] });
  return html`<p class="tt-small">${chance}</p>
    <div class="tt-chart" role="img"
      aria-label=${_("The chance to win, move by move")}>${unsafeHTML(chart)}${columns}</div>`;
}

/**
 * @param {TableView} view
 * @param {ReviewPanel} review
 */
export function reviewBox(view, { summary }) {
  const mark = markHere(view);
  if (mark)
    return html`<p class="tt-box tt-bad"><span><b>${mark.verdict}</b> ${mark.why}</span></p>`;
  const { move, done } = view.now;
  if (summary && done && move.entry.player === view.store.status.you)
    return html`<p class="tt-small">${_("No other move was clearly better.")}</p>`;
  return (
    summary &&
    !view.now.index &&
    html`<div class="tt-box tt-summary">${summary.map((line) => html`<p>${line}</p>`)}</div>`
  );
}

/**
 * @param {TableView} view
 * @param {ReviewPanel} review
 */
export function reviewButtons(view, { page, marks = {}, buttons = [] }) {
  const { store, now } = view;
  const mark = markHere(view);
  const next = store.line.find(({ last }, n) => marks[n] && last > store.step);
  const leading = page !== "round" && !view.picking.zones.size;
  /** @type {(choice: Choice, n: number) => unknown} */
  const offered = ({ key, label }, n) =>
    button(label, () => view.finish({ do: "study", place: key }), {
      act: "study",
      arg: key,
      look: leading && !n ? "tt-main" : "",
    });
  if (page !== "round") return buttons.map(offered);
  const onward =
    next &&
    button(now.index ? _("Next") : _("See why"), () => store.go(next.last), {
      act: "go",
      arg: next.last,
      repeats: true,
      look: "tt-main",
    });
  return [
    onward,
    (mark?.buttons ?? buttons).map(offered),
    !(mark && next) && backButton(view, _("Done")),
  ];
}

/**
 * The button that starts a review.
 * @param {TableView} view
 * @param {string} label
 * @param {number} [node] A move of the deal to review, if not the one on screen.
 * @param {string} [look]
 */
export function reviewButton(view, label, node, look) {
  const start = () => view.finish({ do: "review", node: node ?? view.now.move.entry.id });
  return button(label, start, { act: "review", arg: node, look });
}
