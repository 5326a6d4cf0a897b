/** The buttons that lead away from the game and back: to a panel, or from an example. */
/** @import { Panel } from "../state/screen.js" */
/** @import { ButtonOptions } from "../view/button.js" */
/** @import { TableView } from "./table.js" */
import { button } from "../view/button.js";

/**
 * @param {TableView} view
 * @param {unknown} label
 * @param {Panel} panel With none, it closes the one that is open.
 * @param {ButtonOptions} [options]
 */
export function panelButton(view, label, panel, options) {
  return button(label, () => view.toggle(panel), { act: "panel", arg: panel, ...options });
}

/**
 * Back to one's own game, at the step where it was left.
 * @param {TableView} view
 * @param {string} label
 */
export function backButton(view, label) {
  const step = view.store.aside ? view.store.leftAt : -1;
  return button(label, () => view.finish({ do: "back", step }), { act: "back" });
}
