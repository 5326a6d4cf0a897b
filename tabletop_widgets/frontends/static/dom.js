/** HTML in which every value is text unless it was built here, and small DOM chores. */
import morphdom from "./vendor/morphdom.js";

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
 * @param {string} action
 * @param {{arg?: unknown, main?: boolean, off?: boolean, open?: boolean, name?: string}} [options]
 */
export function button(label, action, { arg, main, off, open, name } = {}) {
  return html`<button type="button" class="tt-button${main && " tt-main"}" data-act="${action}"
    data-arg="${arg}" ${off && html`aria-disabled="true"`}
    ${open !== undefined && html`aria-expanded="${String(open)}"`}
    ${name && html`aria-label="${name}" title="${name}"`}>${label}</button>`;
}

/**
 * @param {[unknown, string][]} choices
 * @param {unknown} chosen
 */
export function options(choices, chosen) {
  return choices.map(
    ([value, label]) => html`<option value="${value}" ${String(value) === String(chosen) && "selected"}>${label}</option>`,
  );
}

/** @type {WeakMap<Element, string>} */
const filled = new WeakMap();

/**
 * Make an element hold this content, keeping focus and whatever is being typed.
 * @param {Element} element
 * @param {unknown} content
 */
export function fill(element, content) {
  const source = sourceOf(content);
  if (filled.get(element) === source) return;
  filled.set(element, source);
  const fresh = document.createElement("div");
  fresh.innerHTML = source;
  morphdom(element, fresh, {
    childrenOnly: true,
    getNodeKey: (node) => node.getAttribute?.("data-key"),
    onBeforeElUpdated: (old, now) => !old.isEqualNode(now) && !old.matches("input[type=text]:focus, textarea:focus"),
  });
}

/** @param {{name: string, text: string}} file */
export function saveFile({ name, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// One byte more than core/limits.py allows, so that Python can refuse the file in its own words.
const MOST_BYTES = 5_000_001;

/**
 * The file chosen in an input, as base64.
 * @param {HTMLInputElement} input
 * @returns {Promise<string>}
 */
export function chosenFile(input) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onloadend = () => {
      input.value = "";
      if (reader.error) reject(reader.error);
      else resolve(String(reader.result).split(",")[1] ?? "");
    };
    reader.readAsDataURL(input.files?.[0]?.slice(0, MOST_BYTES) ?? new Blob());
  });
}

/**
 * The root of a widget. Keys stay inside it: in a notebook, "d d" would delete the cell.
 * @param {HTMLElement} parent
 */
export function widgetRoot(parent) {
  const root = parent.appendChild(document.createElement("div"));
  root.className = "tabletop";
  root.tabIndex = 0;
  root.setAttribute("role", "group");
  root.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
  });
  return root;
}
