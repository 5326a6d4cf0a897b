/** HTML in which every value is text unless it was built here, and small DOM chores. */
/** @import { Action } from "../state/screen.js" */
/** @import { Choice } from "../link/wire.js" */
import tableStyle from "../../bundles/styles.css";
import morphdom from "../vendor/morphdom.js";

export class Markup {
  /** @param {string} source */
  constructor(source) {
    this.source = source;
  }
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function sourceOf(value) {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(sourceOf).join("");
  if (value === false || value === null || value === undefined) return "";
  return String(value).replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/**
 * @param {TemplateStringsArray} strings
 * @param {...unknown} values
 */
export function html(strings, ...values) {
  return new Markup(strings.reduce((all, string, n) => all + sourceOf(values[n - 1]) + string));
}

/**
 * A button that names its action. One that is off stays focusable, so that focus is never lost.
 * @param {unknown} label
 * @param {Action} action
 * @param {{arg?: unknown, look?: string, off?: boolean, open?: boolean, pressed?: boolean, name?: string}} [options]
 */
export function button(label, action, { arg, look, off, open, pressed, name } = {}) {
  return html`<button type="button" class="tt-button ${look}" data-act="${action}" data-arg="${arg}"
    ${off && html`aria-disabled="true"`} ${open !== undefined && html`aria-expanded="${String(open)}"`}
    ${pressed !== undefined && html`aria-pressed="${String(pressed)}"`}
    ${name && html`aria-label="${name}" title="${name}"`}>${label}</button>`;
}

/** @param {string} path */
export function icon(path) {
  return html`<svg class="tt-icon" viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`;
}

/**
 * @param {Choice[]} choices
 * @param {unknown} chosen
 */
export function options(choices, chosen) {
  return choices.map(
    ({ key, label }) => html`<option value="${key}" ${key === String(chosen) && "selected"}>${label}</option>`,
  );
}

/**
 * A drop-down or a text field, under its label.
 * @param {string} label
 * @param {string | number} name
 * @param {string} value
 * @param {Choice[]} [choices]
 */
export function field(label, name, value, choices = []) {
  return html`<label data-key="${name}" ${value.length > 14 && html`class="tt-long"`}>${label} ${choices.length
    ? html`<select name="${name}">${options(choices, value)}</select>`
    : html`<input type="text" name="${name}" value="${value}" autocapitalize="off" autocomplete="off">`}</label>`;
}

/** @param {Element} element */
export function answersIn(element) {
  const form = element.closest("form");
  return /** @type {Record<string, string>} */ (form ? Object.fromEntries(new FormData(form)) : {});
}

/**
 * @param {Element} old
 * @param {Element} now
 */
function isBeingTyped(old, now) {
  if (!old.matches("input:is([type=text], [type=search]), textarea:not([readonly])")) return false;
  // Once focus has left, what was typed still stands until the kernel has something new to put there.
  return old.matches(":focus") || old.getAttribute("value") === now.getAttribute("value");
}

/** @type {WeakMap<Element, string>} */
const filled = new WeakMap();

/**
 * Make an element hold this content, keeping focus, whatever is being typed, and what is in a `data-filled`.
 * @param {Element} element
 * @param {unknown} content
 * @returns {boolean} Whether it held something else.
 */
export function fill(element, content) {
  const source = sourceOf(content);
  if (filled.get(element) === source) return false;
  filled.set(element, source);
  const fresh = document.createElement("div");
  fresh.innerHTML = source;
  morphdom(element, fresh, {
    childrenOnly: true,
    getNodeKey: (node) => node.getAttribute?.("data-key"),
    onBeforeElUpdated: (old, now) => !old.isEqualNode(now) && !isBeingTyped(old, now) && !old.hasAttribute("data-filled"),
  });
  return true;
}

const STYLE_ID = "tabletop-style";

/**
 * Put the stylesheet where it reaches an element: marimo keeps each widget in a shadow root.
 * @param {Element} element
 */
export function addStyle(element) {
  const root = element.getRootNode();
  const home = root instanceof ShadowRoot ? root : document.head;
  const style = home.querySelector(`#${STYLE_ID}`) ?? home.appendChild(document.createElement("style"));
  style.id = STYLE_ID;
  if (style.textContent !== tableStyle) style.textContent = tableStyle;
}

/**
 * Hide the picture that stands in for a widget which is not live.
 * @param {Element} root
 * @param {string} name The picture's class. A cell with the same code has it too, and keeps its picture.
 */
export function hideStill(root, name) {
  const textContent = `.jp-OutputArea:has(.${name}-live) .${name}, .${name}:not(.jp-OutputArea *){display:none}`;
  // After the table, so that a browser's search for it never enters the table, nor starts again at each step.
  root.after(Object.assign(document.createElement("style"), { className: `${name}-live`, textContent }));
}

/**
 * The root of a widget. Keys stay inside it, since in a notebook "d d" would delete the cell.
 * Those that run a cell, and all with Ctrl or Cmd, go on to the notebook.
 * @param {HTMLElement} parent
 */
export function widgetRoot(parent) {
  const root = parent.appendChild(document.createElement("div"));
  root.className = "tabletop";
  root.tabIndex = 0;
  root.setAttribute("role", "group");
  root.addEventListener("keydown", (event) => forNotebook(event) || event.stopPropagation());
  waitForInputMethod(root);
  addStyle(root);
  return root;
}

/**
 * While an input method, as for Japanese, is composing, its keys are its own and its text is unfinished.
 * @param {HTMLElement} root
 */
function waitForInputMethod(root) {
  const first = { capture: true };
  root.addEventListener("keydown", (event) => {
    // Safari ends the composition before the key that confirms it, and marks that key only by its code.
    if (!event.isComposing && event.keyCode !== 229) return;
    event.stopImmediatePropagation();
    if (event.key === "Enter") event.preventDefault();
  }, first);
  root.addEventListener("input", (event) => {
    // These two hand nothing in, and Android's keyboards compose every word.
    const local = /** @type {Element} */ (event.target).matches("[data-on=typed], [data-on=search]");
    if (/** @type {InputEvent} */ (event).isComposing && !local) event.stopImmediatePropagation();
  }, first);
  root.addEventListener("compositionend", ({ target }) => target?.dispatchEvent(new Event("input", { bubbles: true })));
}

/** @param {KeyboardEvent} event */
export function forNotebook({ ctrlKey, metaKey, altKey, shiftKey, key }) {
  return ctrlKey || metaKey || altKey || (shiftKey && key === "Enter");
}
