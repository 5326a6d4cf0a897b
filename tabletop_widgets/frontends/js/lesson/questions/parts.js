/** What the questions with choices share: choosing for one part, and showing the parts marked. */
/** @import { Lesson } from "../../link/wire.js" */
/** @import { TableView } from "../../ui/table.js" */
import { html } from "../../view/html.js";
import { _ } from "../../view/words.js";

/**
 * Answer one part, and go on to the first that is still open.
 * @param {TableView} view
 * @param {Lesson} lesson
 * @param {number} index
 * @param {string} choice
 */
export function choose(view, { parts }, index, choice) {
  const answers = { ...view.screen.answers, [parts[index].key]: choice };
  const open = parts.findIndex((part) => !answers[part.key]);
  view.show({ answers, part: open < 0 ? index : open });
}

/**
 * Every part's verdict at once, each with its reason.
 * @param {{sign: boolean, words: string, tag?: string | false, wrong: boolean, why: string}[]} rows
 *   `sign` chooses between a tick and a cross, and `wrong` lights the row as one to look at.
 */
export function verdictList(rows) {
  const items = rows.map(
    ({ sign, words, tag, wrong, why }) => html`<li class="tt-marked ${wrong && "tt-wrong"}">
      <span class="tt-sign ${sign ? "tt-good" : "tt-bad"}" role="img"
        aria-label=${sign ? _("Yes") : _("No")}>${sign ? "✓" : "✗"}</span>
      <p><b>${words}</b> ${tag && html`<span class="tt-tag">${tag}</span>`}
        <span class="tt-reason">${why}</span></p></li>`,
  );
  return html`<ul class="tt-question tt-verdicts">${items}</ul>`;
}
