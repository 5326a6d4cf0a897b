/** How far a learner has come, as the map, the ceremony and the results all show it. */
/** @import { Chapter, ExerciseRow } from "../link/wire.js" */
import { html } from "../view/html.js";
import { _ } from "../view/words.js";

const MOST_STARS = 3;

/** @param {Chapter} chapter */
export const rowsOf = ({ stages }) => stages.flatMap(({ rows }) => rows);

/** @param {Chapter} chapter */
export const isBegun = (chapter) => chapter.played || rowsOf(chapter).some(({ word }) => word);

/** @param {ExerciseRow[]} rows */
export function starsIn(rows) {
  const earned = rows.reduce((sum, { stars }) => sum + stars, 0);
  return { earned, most: MOST_STARS * rows.length };
}

/** @param {ExerciseRow[]} rows */
export function starCount(rows) {
  const count = starsIn(rows).earned;
  return html`<span class="tt-star-count" role="img"
    aria-label=${_("Stars: {count}", { count })}><i>★</i> ${count}</span>`;
}

/**
 * Three stars, filled as far as the share of these exercises' stars that is earned.
 * @param {ExerciseRow[]} rows
 */
export function starMeter(rows) {
  const { earned, most } = starsIn(rows);
  return html`<span class="tt-meter" role="img" style="--tt-share:${(100 * earned) / most}%"
    aria-label=${_("Stars: {earned} of {most}", { earned, most })}></span>`;
}

/** @param {ExerciseRow[]} rows */
export function progressBar(rows) {
  const share = (100 * rows.filter(({ done }) => done).length) / rows.length;
  return html`<span class="tt-so-far" style="--tt-share:${share}%"></span>`;
}
