/**
 * A learner's results, and the ways to hand them in and to resume. The course and the progress
 * widget share it.
 */
/** @import { Chapter, ExerciseRow, Results, Who } from "../link/wire.js" */
/** @import { Host } from "./who-is-working.js" */
import { chosenFile } from "../link/bytes.js";
import { button } from "../view/button.js";
import { fileButton } from "../view/fields.js";
import { html, keyed } from "../view/html.js";
import { _ } from "../view/words.js";
import { progressBar, rowsOf, starCount } from "./course-progress.js";
import { draftsOf } from "./drafts.js";
import { starRule, stars } from "./exercise.js";
import { resultsAsText, startPasting } from "./results-as-text.js";
import { askedBack, fieldOf, sendAsLearner } from "./who-is-working.js";

const WEAKEST = 3;

/** @param {ExerciseRow} row */
function exerciseLine({ mark, title, word, stars: earned }) {
  return html`<li><span><span aria-hidden="true">${mark}</span> ${title}</span>
    ${earned ? stars(earned) : html`<span class="tt-small">${word}</span>`}</li>`;
}

/**
 * @param {Chapter} chapter
 * @param {boolean} open
 */
function chapterFold(chapter, open) {
  const { title, summary, stages, played } = chapter;
  const rows = rowsOf(chapter);
  /** @param {ExerciseRow[]} some */
  const list = (some) => html`<ul>${some.map(exerciseLine)}</ul>`;
  const lists =
    stages.length > 1 && stages.length < rows.length
      ? stages.map((stage) => html`<div><b>${stage.title}</b>${list(stage.rows)}</div>`)
      : list(rows);
  return html`<details ?open=${open}>
    <summary><b>${_("{chapter}: {summary}", { chapter: title, summary })}</b>
      ${progressBar(rows)}${starCount(rows)}</summary>
    <div class="tt-folded">${lists}${played && html`<p>✓ ${_("Your first game")}</p>`}</div>
  </details>`;
}

/**
 * How far the learner has come, and what they have tried and not solved.
 * @param {Chapter[]} chapters
 */
function lead(chapters) {
  const rows = chapters.flatMap(rowsOf);
  const count = rows.filter((row) => row.done).length;
  const weak = rows.filter((row) => row.word && !row.done).slice(0, WEAKEST);
  const titles = weak.map(({ title }) => title).join(" · ");
  const words = count
    ? _("Exercises done: {count}", { count })
    : _("Solve an exercise to earn your first stars.");
  return html`<div class="tt-lead">${starCount(rows)}<div><b>${words}</b>
    ${titles && html`<p>${_("Worth another go: {titles}", { titles })}</p>`}
    <p class="tt-small">${starRule()}</p></div></div>`;
}

/**
 * @param {Chapter[]} chapters
 * @param {Who} [who]
 */
function unsentDrafts(chapters, who) {
  return draftsOf(who?.owner ?? "").map(([, { title, sheet }]) => {
    const here = chapters.some(
      (one) => one.title === sheet && one.stages.some((stage) => stage.title === title),
    );
    const words = _(
      "What you typed for “{title}” is not in your results yet. Go back to it, and send it.",
      { title },
    );
    return here && html`<p class="tt-box tt-tip">${words}</p>`;
  });
}

/**
 * @param {Host} host
 * @param {Results} results
 * @param {Who} [who]
 */
export function resultsPanel(host, { name, chapters }, who) {
  /** @param {boolean} asText */
  const handIn = (asText) =>
    sendAsLearner(host, { do: "hand-in", name: fieldOf(host, "learner").value, as_text: asText });
  /** @param {HTMLInputElement} field */
  const takeIn = async (field) =>
    sendAsLearner(host, { do: "take-in", data: await chosenFile(field) });
  const nameField = html`<input type="text" name="learner" maxlength="40" value=${name}>`;
  const folds = chapters.map((chapter) => chapterFold(chapter, chapters.length === 1));
  return html`${lead(chapters)}<div class="tt-row">
      <label>${_("Name")} ${keyed(name, nameField)}</label>
      ${button(_("Download my results"), () => handIn(false), { act: "handIn", look: "tt-main" })}
      ${button(_("Hand in as text"), () => handIn(true), { act: "handIn", arg: "text" })}
      ${fileButton(_("Resume from a file"), "results", takeIn)}
      ${button(_("Resume from text"), () => startPasting(host), { act: "paste" })}
    </div>
    ${askedBack(host)}${unsentDrafts(chapters, who)}${resultsAsText(host)}
    <div class="tt-progress">${folds}</div>`;
}
