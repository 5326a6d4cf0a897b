/** Lets a room's desk outlast a reload of the page. */
/** @import { AnyModel } from "@anywidget/types" */

/**
 * A reload brings back only the outputs that were saved, and JupyterLab saves by itself only every
 * two minutes. So its next save is brought forward.
 * @param {AnyModel} model
 */
export function saveDesk(model) {
  const notebook = /** @type {any} */ (model).widget_manager?.context;
  // The host shows its own message if it cannot save.
  if (notebook?.contentsModel?.writable && notebook.model.dirty) notebook.save().catch(() => {});
}
