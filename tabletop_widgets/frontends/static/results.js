/** A learner's results, with their name, Download and Resume. The course and the progress panel share it. */
/** @import { Said } from "./screen.js" */
/** @import { Chapter, Command, Results } from "./wire.js" */
import { chosenFile } from "./bytes.js";
import { button, html } from "./dom.js";
import { _ } from "./words.js";

/** @param {Chapter} chapter */
function chapterList({ title, summary, stages }) {
  const rows = stages.flatMap((stage) => stage.rows).map(
    ({ mark, title: name, word }) => html`<li><span aria-hidden="true">${mark}</span> ${name} <span class="tt-small">${word}</span></li>`,
  );
  return html`<div><strong>${_("{chapter}: {summary}", { chapter: title, summary })}</strong><ul>${rows}</ul></div>`;
}

/**
 * @param {Results} results
 * @param {Said} said
 */
export function resultsPanel({ name, chapters }, { confirm, typed }) {
  return html`<div class="tt-row"><label>${_("Name")} <input type="text" data-on="name" maxlength="40" value="${typed ?? name}"></label>
      ${button(_("Download my results"), "handIn", { look: "tt-main" })}${button(_("Resume from a file"), "browse")}
      <input type="file" data-on="results" hidden></div>
    ${confirm && html`<div class="tt-box" role="alert"><p>${confirm}</p><div class="tt-row">
      ${button(_("They are mine: change the name"), "handIn", { arg: "rename" })}
      ${button(_("I am somebody else: start afresh"), "handIn", { arg: "afresh" })}</div></div>`}
    <div class="tt-progress">${chapters.map(chapterList)}</div>`;
}

/**
 * @param {Element} root
 * @param {string} choice
 * @returns {Command}
 */
export function handIn(root, choice) {
  return { do: "hand-in", name: /** @type {HTMLInputElement} */ (root.querySelector("[data-on=name]")).value, choice };
}

/**
 * @param {HTMLInputElement} input
 * @returns {Promise<Command>}
 */
export async function takeIn(input) {
  return { do: "take-in", data: await chosenFile(input) };
}
