/** The note that is being written. The browser keeps it until it is saved or discarded. */
/** @import { TableView } from "../ui/table.js" */
import { keep, readKept } from "../lesson/storage.js";

/** @typedef {Pick<TableView["screen"]["draft"], "text" | "marks" | "ask">} Written */

/** @param {string} name */
const keyOf = (name) => `tabletop-widgets note ${name}`;

/**
 * @param {string} name
 * @returns {Written | null}
 */
export const unsavedNote = (name) => readKept(keyOf(name));

/** @param {string} name */
export const forgetNote = (name) => keep(keyOf(name), null);

/**
 * @param {TableView} view
 * @param {Partial<Written>} changes
 */
export function revise(view, changes) {
  const draft = { ...view.screen.draft, ...changes };
  const { name, text, marks, ask } = draft;
  keep(keyOf(name), { text, marks, ask });
  view.show({ draft });
}
