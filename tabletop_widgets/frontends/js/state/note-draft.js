/** The note that is being written. It outlasts its panel, until it is saved. */
/** @import { TableView } from "../ui/table.js" */

/** @param {TableView} view */
export function draftKey({ store, screen }) {
  return `${store.status.game} ${screen.subject.node}`;
}

/**
 * @param {TableView} view
 * @param {Partial<TableView["screen"]["draft"]>} changes
 */
export function revise(view, changes) {
  const draft = { ...view.screen.draft, ...changes };
  view.screen.unsavedNotes[draftKey(view)] = draft;
  view.show({ draft });
}
