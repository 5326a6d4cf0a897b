/** A chapter's road, which winds from stop to stop and ends at a trophy. */
/** @import { Course } from "../link/wire.js" */
/** @import { TableView } from "../ui/table.js" */
/** @import { Drawn } from "./course-places.js" */
import { button } from "../view/button.js";
import { html } from "../view/html.js";
import { _ } from "../view/words.js";
import { enter, onwardFrom, picture, visit } from "./course-places.js";
import { isBegun, starMeter } from "./course-progress.js";

/**
 * @typedef {object} Stop
 * @property {string} place
 * @property {string} title
 * @property {string} art
 * @property {boolean} done
 * @property {string} [mark] Once it is done.
 * @property {unknown} [under]
 * @property {boolean} [absent] It cannot be played on this page.
 */

const MOST_ACROSS = { phone: 3, sideways: 6, upright: 5, wide: 6 };
// From the middle of one picture to the next, in hundredths of the space that a stop has.
const ROADS = { on: "M0 0C35-20 65 20 100 0", round: "M0 0C38 0 53 12 53 50S38 100 0 100" };

/**
 * @param {Course} course
 * @param {Drawn} chapter
 * @returns {Stop[]}
 */
function stopsOf({ sides }, { id, stages, stops, game, played, firstGame }) {
  /** @type {Stop[]} */
  const found = stages.map(({ id: stage, title, rows }, n) => {
    // An answer in the learner's own words earns no stars.
    const starless = rows.length === 1 && !rows[0].stars && rows[0].word;
    const under = starless ? html`<span class="tt-remark">${starless}</span>` : starMeter(rows);
    const done = rows.every((row) => row.done);
    const mark = rows.length === 1 ? rows[0].mark : "✓";
    return { place: `stage:${stage}`, title, art: stops[n], done, mark, under };
  });
  if (!game) return found;
  const absent = !sides.includes("game");
  const under = absent && html`<span class="tt-remark">${_("In the full course")}</span>`;
  const title = _("Your first game");
  return [...found, { place: `game:${id}`, title, art: firstGame, done: played, under, absent }];
}

/** @param {string} words */
const flag = (words) => html`<span class="tt-flag">${words}</span>`;

/**
 * The next stop is the map's main button, and goes on from where the learner stopped.
 * @param {TableView} view
 * @param {Course} course
 * @param {Drawn} chapter
 * @param {Stop} stop
 * @param {number} number
 */
function stopButton(view, course, chapter, stop, number) {
  const { place, title, art, done, mark = "✓", under, absent } = stop;
  const [next, begun] = [place === course.next, isBegun(chapter)];
  const badge = done
    ? html`<span class="tt-badge" role="img" aria-label=${_("Done")}>${mark}</span>`
    : html`<span class="tt-badge" aria-hidden="true">${number}</span>`;
  const face = html`<span class="tt-medal" data-act="visit" data-arg=${place}>
    ${picture(art)}${badge}${next && flag(begun ? _("Continue") : _("Start"))}</span>
    <b>${title}</b>${under}`;
  const to = next ? `resume:${chapter.id}` : place;
  return button(face, () => (absent ? visit(view, to) : enter(view, chapter, to)), {
    act: "visit",
    arg: to,
    look: `tt-stop ${done ? "tt-done" : ""} ${next ? "tt-next" : ""} ${absent ? "tt-absent" : ""}`,
  });
}

/**
 * Once it is won, the trophy leads on: to the next chapter, or to handing a worksheet in.
 * @param {TableView} view
 * @param {Course} course
 * @param {Drawn} chapter
 */
function trophy(view, course, { trophy: art, film }) {
  const handIn = { title: _("All done: hand in your results"), go: () => view.open("results") };
  const onward = !course.next && (film ? onwardFrom(view, course) : view.may("hand-in") && handIn);
  const medal = html`<span class="tt-medal">${picture(art)}${onward && flag(_("Next"))}</span>`;
  if (onward) {
    const options = { act: "onward", look: "tt-stop tt-done tt-next" };
    return button(html`${medal}<b>${onward.title}</b>`, onward.go, options);
  }
  return html`<div class="tt-stop ${course.next ? "tt-absent" : "tt-done"}">${medal}
    <b>${course.next ? _("The finish") : _("All done!")}</b></div>`;
}

/**
 * @param {TableView} view
 * @param {Course} course
 * @param {Drawn} chapter
 */
export function route(view, course, chapter) {
  const stops = stopsOf(course, chapter);
  const faces = stops.map((stop, n) => stopButton(view, course, chapter, stop, n + 1));
  faces.push(trophy(view, course, chapter));
  const [count, most] = [faces.length, MOST_ACROSS[view.screen.layout]];
  const across = Math.ceil(count / Math.ceil(count / most));
  const grid = `--tt-across:${across};--tt-down:${Math.ceil(count / across)}`;
  const items = faces.map((face, n) => {
    const [row, along] = [Math.floor(n / across), n % across];
    const column = row % 2 ? across - along : along + 1;
    const path = along === across - 1 ? ROADS.round : ROADS.on;
    const walked = stops[n]?.done || (stops[n]?.absent && !course.next);
    const road = html`<svg class="tt-road ${row % 2 === 1 && "tt-back"} ${walked && "tt-done"}"
      viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d=${path} /><path d=${path} /></svg>`;
    return html`<li style="grid-area:${row + 1}/${column}">${n < count - 1 && road}${face}</li>`;
  });
  return html`<ol class="tt-route" style=${grid}>${items}</ol>`;
}
