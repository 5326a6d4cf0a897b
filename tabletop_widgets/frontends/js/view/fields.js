/** Text fields, drop-downs and file choosers. */
/** @import { PropertyPart } from "lit-html" */
/** @import { Choice } from "../link/wire.js" */
import { noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { button } from "./button.js";
import { html, keyed } from "./html.js";

/**
 * For a text field, as `.value=${unlessTyping(text)}`. What is being typed is never overwritten,
 * and once focus has left it still stands until there is something new to put there.
 */
export const unlessTyping = directive(
  class extends Directive {
    /** @type {string | undefined} */
    shown;

    /** @param {string} text */
    render(text) {
      return text;
    }

    /**
     * @param {PropertyPart} part
     * @param {[string]} values
     */
    update({ element }, [text]) {
      if (text !== this.shown && !element.matches(":focus")) {
        /** @type {HTMLInputElement} */ (element).value = this.shown = text;
      }
      return noChange;
    }
  },
);

/**
 * A handler for `@input`, given the field's value and the field.
 * @param {(value: string, field: HTMLInputElement) => unknown} deed
 */
export function withValue(deed) {
  return (/** @type {Event} */ { target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    return deed(field.value, field);
  };
}

/**
 * A handler for `@keydown` that waits for Enter. Shift+Enter and its like are the notebook's.
 * @param {(value: string, field: HTMLInputElement) => unknown} deed
 */
export function onEnter(deed) {
  return (/** @type {KeyboardEvent} */ event) =>
    event.key === "Enter" && !forNotebook(event) && withValue(deed)(event);
}

/** @param {KeyboardEvent} event */
export function forNotebook({ ctrlKey, metaKey, altKey, shiftKey, key }) {
  return ctrlKey || metaKey || altKey || (shiftKey && key === "Enter");
}

/**
 * @param {Choice[]} choices
 * @param {unknown} chosen
 */
export function options(choices, chosen) {
  const items = choices.map(
    ({ key, label }) =>
      html`<option value=${key} ?selected=${key === String(chosen)}>${label}</option>`,
  );
  // A browser heeds `selected` only on an option that nobody has touched.
  return keyed(JSON.stringify([choices, chosen]), items);
}

/**
 * A drop-down or a text field, under its label.
 * @param {string} label
 * @param {string | number} name
 * @param {string} value
 * @param {Choice[]} [choices]
 */
export function field(label, name, value, choices = []) {
  const input = choices.length
    ? html`<select name=${name}>${options(choices, value)}</select>`
    : html`<input type="text" name=${name} .value=${unlessTyping(value)} autocapitalize="off"
        autocomplete="off">`;
  const look = value.length > 14 && "tt-long";
  return keyed(name, html`<label data-key=${name} class=${look}>${label} ${input}</label>`);
}

/**
 * A field for a list, such as a hand. It wraps, so that every item is in sight.
 * @param {string} label
 * @param {number} name
 * @param {string} value
 */
export function listField(label, name, value) {
  // For a browser that cannot size a field to its text.
  const rows = Math.ceil((value.length + 1) / 26);
  const input = html`<textarea name=${name} rows=${rows} .value=${unlessTyping(value)}
    autocapitalize="off" autocomplete="off" spellcheck="false"></textarea>`;
  return keyed(name, html`<label data-key=${name} class="tt-long">${label} ${input}</label>`);
}

/**
 * The values of the form round an element, by name.
 * @param {Element} element
 */
export function answersIn(element) {
  const form = element.closest("form");
  return /** @type {Record<string, string>} */ (form ? Object.fromEntries(new FormData(form)) : {});
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {string} name By which a test finds the hidden field.
 * @param {(field: HTMLInputElement) => unknown} onChosen
 */
export function fileButton(label, name, onChosen) {
  const browse = (/** @type {Element} */ { nextElementSibling: hidden }) =>
    /** @type {HTMLElement} */ (hidden).click();
  return html`${button(label, browse, { act: "browse" })}<input type="file" data-on=${name} hidden
    @input=${withValue((_value, field) => onChosen(field))}>`;
}
