/** The end of a class, on the projector and on each phone. */
/** @import { Closing } from "../link/wire.js" */
import { html } from "../view/html.js";
import { _ } from "../view/words.js";

/**
 * @param {string} heading
 * @param {string[]} titles
 * @param {string} mood
 */
function itemList(heading, titles, mood) {
  if (!titles.length) return "";
  return html`<div class="tt-box ${mood}">
    <b>${heading}</b><ul>${titles.map((title) => html`<li>${title}</li>`)}</ul>
  </div>`;
}

/**
 * @param {Closing} closing
 * @param {string} footnote
 */
export function closingPage({ title, stars, lines, best, again }, footnote) {
  const score = html`<p class="tt-closing-stars" role="img"
    aria-label=${_("Stars: {count}", { count: stars })}><i>★</i> ${stars}</p>`;
  return html`<div class="tt-closing" role="status" tabindex="0">
    <p class="tt-closing-title" role="heading" aria-level="1">${title}</p>
    ${stars > 0 && score}
    <div>${lines.map((line) => html`<p>${line}</p>`)}</div>
    <div class="tt-closing-lists">
      ${itemList(_("What went well"), best, "tt-good")}
      ${itemList(_("Worth another look"), again, "tt-tip")}
    </div>
    <p class="tt-small">${footnote}</p>
  </div>`;
}
