/** A note's words, wherever they are shown. Its size follows the text around it. */
/** @import { NoteText } from "../link/wire.js" */
import { html, unsafeHTML } from "../view/html.js";
import { _ } from "../view/words.js";

/**
 * Python has made the HTML, and has kept the writer's own tags as text.
 * @param {NoteText | undefined} note
 */
export function noteView(note) {
  if (!note || !(note.html || note.ask)) return false;
  const words = note.html ? unsafeHTML(note.html) : html`<p>${_("What is the next move?")}</p>`;
  return html`<div class=${note.ask ? "tt-noted tt-asks" : "tt-noted"} role="note"
    dir="auto">${words}</div>`;
}
