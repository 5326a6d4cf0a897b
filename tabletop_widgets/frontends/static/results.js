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
export function resultsPanel({ name, chapters }, { confirm }) {
  return html`<div class="tt-row"><label>${_("Name")} <input type="text" data-on="name" maxlength="40" value="${name}"></label>
      ${button(_("Download my results"), "handIn", { look: "tt-main" })}${button(_("Resume from a file"), "browse")}
      <input type="file" data-on="results" hidden></div>
    ${confirm && html`<div class="tt-box" role="alert"><p>${confirm}</p><div class="tt-row">
      ${button(_("They are mine: change the name"), "handIn", { arg: "rename" })}
      ${button(_("I am somebody else: start afresh"), "handIn", { arg: "afresh" })}</div></div>`}
    <div class="tt-progress">${chapters.map(chapterList)}</div>`;
}

/**
 * The command behind one of the panel's buttons.
 * @param {Element} root
 * @param {string} choice
 * @returns {Command}
 */
export function handIn(root, choice) {
  const name = /** @type {HTMLInputElement} */ (root.querySelector("[data-on=name]")).value;
  return choice ? { do: "name", name, choice } : { do: "hand-in", name };
}

/**
 * A first name is kept as it is typed. Changing one waits for Download, which asks whose results these are.
 * @param {HTMLInputElement} input
 * @param {Results | null} [results]
 * @returns {Command | undefined}
 */
export function typedName(input, results) {
  if (!results?.name) {
    input.dataset.first = "true";
    input.addEventListener("blur", () => delete input.dataset.first, { once: true });
  }
  return input.dataset.first ? { do: "name", name: input.value, choice: "rename" } : undefined;
}

/**
 * @param {HTMLInputElement} input
 * @returns {Promise<Command>}
 */
export async function takeIn(input) {
  return { do: "take-in", data: await chosenFile(input) };
}
