/** A button, with what it does. */
import { html, nothing } from "./html.js";

/**
 * @typedef {object} ButtonOptions
 * @property {string} [act] With `arg`, a name by which a test finds the button in any language.
 * @property {string | number} [arg]
 * @property {string} [look] Classes.
 * @property {string} [name] What a screen reader says, if the label will not do.
 * @property {boolean} [off] It stays focusable, so that focus is never lost.
 * @property {boolean} [open]
 * @property {boolean} [pressed]
 * @property {boolean} [repeats] Whether a double click counts twice. On most buttons the second
 *   click could land on the one that takes its place.
 */

/**
 * @param {unknown} label
 * @param {(button: HTMLElement) => unknown} onClick
 * @param {ButtonOptions} [options]
 */
export function button(label, onClick, options = {}) {
  const { act, arg, look, name, off, open, pressed, repeats } = options;
  /** @param {MouseEvent} event */
  const click = ({ detail, currentTarget }) =>
    !off && (detail < 2 || repeats) && onClick(/** @type {HTMLElement} */ (currentTarget));
  /** @param {boolean} [state] */
  const said = (state) => (state === undefined ? nothing : String(state));
  return html`<button type="button" class="tt-button ${look}" data-act=${act} data-arg=${arg}
    aria-disabled=${off ? "true" : nothing} aria-expanded=${said(open)} aria-pressed=${said(pressed)}
    aria-label=${name || nothing} title=${name || nothing} @click=${click}>${label}</button>`;
}
