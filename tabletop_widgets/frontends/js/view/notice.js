/** Words in a coloured box. */
/** @import { Said } from "../state/screen.js" */
import { html } from "./html.js";

/**
 * @param {string} mood Classes, such as tt-good, tt-bad or tt-tip.
 * @param {unknown} content
 */
export function box(mood, content) {
  return html`<div class="tt-box ${mood}">${content}</div>`;
}

/**
 * The reply to the last thing asked, if it is words.
 * @param {{said: Said}} screen
 */
export function remark({ said: { error, notice, own } }) {
  const text = error || notice || own?.();
  return text && box(error ? "tt-bad" : "", html`<p class="tt-note">${text}</p>`);
}
