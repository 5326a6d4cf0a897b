/** Templates, drawn by lit-html. Every value in one is text, unless it is a template itself. */
/** @import { Part } from "lit-html" */
import { html as litHtml, noChange, render } from "lit-html";
import { Directive, PartType, directive } from "lit-html/directive.js";

export { nothing } from "lit-html";
export { keyed } from "lit-html/directives/keyed.js";
export { live } from "lit-html/directives/live.js";
export { repeat } from "lit-html/directives/repeat.js";
export { unsafeHTML } from "lit-html/directives/unsafe-html.js";

/** @typedef {(deed: () => unknown) => unknown} Attempt Runs a handler, and may show its error. */

/**
 * lit-html writes new words into the old text node, which a browser's translator may have
 * swapped for a <font>. So new words get a new node.
 */
const freshText = directive(
  class extends Directive {
    /** @type {unknown} */
    shown;

    /** @param {string | number} text */
    render(text) {
      return text;
    }

    /**
     * @param {Part} part
     * @param {[string | number]} values
     */
    update(part, [text]) {
      if (part.type !== PartType.CHILD) return text;
      if (text === this.shown) return noChange;
      this.shown = text;
      return text === "" ? text : new Text(String(text));
    }
  },
);

/**
 * @param {unknown} value
 * @returns {unknown}
 */
function prepared(value) {
  // So that `condition && html`…`` shows nothing, and not the word "false".
  if (value === false) return undefined;
  if (Array.isArray(value)) return value.map(prepared);
  if (typeof value === "string" || typeof value === "number") return freshText(value);
  if (typeof value !== "function") return value;
  return /** @this {{attempt: Attempt}} */ function (/** @type {Event} */ event) {
    this.attempt(() => value(event));
  };
}

/**
 * @param {TemplateStringsArray} strings
 * @param {...unknown} values
 */
export function html(strings, ...values) {
  return litHtml(strings, ...values.map(prepared));
}

/**
 * Make an element show this content. What has not changed is left alone, and so keeps its focus.
 * @param {HTMLElement} element
 * @param {unknown} content
 * @param {Attempt} [attempt]
 */
export function draw(element, content, attempt = (deed) => deed()) {
  render(prepared(content), element, { host: { attempt } });
}
