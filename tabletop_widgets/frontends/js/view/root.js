/** The element that holds a widget: its stylesheet, and its keys within a notebook. */
import tableStyle from "../../bundles/styles.css";
import { forNotebook } from "./fields.js";

const STYLE_ID = "tabletop-style";

/**
 * Put the stylesheet where it reaches an element: marimo keeps each widget in a shadow root.
 * @param {Element} element
 */
export function addStyle(element) {
  const root = element.getRootNode();
  const home = root instanceof ShadowRoot ? root : document.head;
  const style =
    home.querySelector(`#${STYLE_ID}`) ?? home.appendChild(document.createElement("style"));
  style.id = STYLE_ID;
  if (style.textContent !== tableStyle) style.textContent = tableStyle;
}

/**
 * Hide the picture that stands in for a widget which is not live.
 * @param {Element} root
 * @param {string} name The picture's class. A cell with the same code has it too, and keeps its
 *   picture.
 */
export function hideStill(root, name) {
  const textContent = `.jp-OutputArea:has(.${name}-live) .${name}, .${name}:not(.jp-OutputArea *){display:none}`;
  root.after(
    Object.assign(document.createElement("style"), { className: `${name}-live`, textContent }),
  );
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
  root.addEventListener("submit", (event) => event.preventDefault());
  waitForInputMethod(root);
  addStyle(root);
  return root;
}

/**
 * While an input method, as for Japanese, is composing, its keys are its own and its text is
 * unfinished.
 * @param {HTMLElement} root
 */
function waitForInputMethod(root) {
  const first = { capture: true };
  root.addEventListener(
    "keydown",
    (event) => {
      // Safari ends the composition before the key that confirms it, and marks that key only by its
      // code.
      if (!event.isComposing && event.keyCode !== 229) return;
      event.stopImmediatePropagation();
      if (event.key === "Enter") event.preventDefault();
    },
    first,
  );
  root.addEventListener(
    "input",
    (event) => {
      // An eager field hands nothing in, and Android's keyboards compose every word.
      const local = /** @type {Element} */ (event.target).matches("[data-eager]");
      if (/** @type {InputEvent} */ (event).isComposing && !local) event.stopImmediatePropagation();
    },
    first,
  );
  root.addEventListener("compositionend", ({ target }) =>
    target?.dispatchEvent(new Event("input", { bubbles: true })),
  );
}
