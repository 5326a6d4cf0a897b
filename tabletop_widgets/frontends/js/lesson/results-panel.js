/**
 * A learner's results, and the ways to hand them in and to resume. The course and the progress
 * widget share it.
 */
/** @import { Chapter, Results, Who } from "../link/wire.js" */
/** @import { Host } from "./who-is-working.js" */
import { chosenFile } from "../link/bytes.js";
import { button } from "../view/button.js";
import { fileButton } from "../view/fields.js";
import { html, keyed } from "../view/html.js";
import { _ } from "../view/words.js";
import { draftsOf } from "./drafts.js";
import { resultsAsText, startPasting } from "./results-as-text.js";
import { askedBack, fieldOf, sendAsLearner } from "./who-is-working.js";

/** @param {Chapter} chapter */
function chapterList({ title: chapter, summary, stages }) {
  const rows = stages
    .flatMap((stage) => stage.rows)
    .map(
      ({ mark, title, word }) => html`<li><span aria-hidden="true">${mark}</span> ${title}
      <span class="tt-small">${word}</span></li>`,
    );
  const heading = _("{chapter}: {summary}", { chapter, summary });
  return html`<div><strong>${heading}</strong><ul>${rows}</ul></div>`;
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
  return html`<div class="tt-row">
      <label>${_("Name")} ${keyed(name, nameField)}</label>
      ${button(_("Download my results"), () => handIn(false), { act: "handIn", look: "tt-main" })}
      ${button(_("Hand in as text"), () => handIn(true), { act: "handIn", arg: "text" })}
      ${fileButton(_("Resume from a file"), "results", takeIn)}
      ${button(_("Resume from text"), () => startPasting(host), { act: "paste" })}
    </div>
    ${askedBack(host)}${unsentDrafts(chapters, who)}${resultsAsText(host)}
    <div class="tt-progress">${chapters.map(chapterList)}</div>`;
}
