/**
 * On a reload, JupyterLab gives an output two seconds to find its widget. If the widgets arrive
 * just as that time runs out, it shows "model not found" for good. This has it look again.
 */
/** @import { AnyModel } from "@anywidget/types" */

const VIEW = "application/vnd.jupyter.widget-view+json";
const GIVEN_UP = ".jp-OutputArea-output.jupyter-widgets:not(:has(*))";
const PAUSE_MS = 1000;

/**
 * @param {any} whole The host's own model of a widget.
 * @returns {any[]} The notebook's outputs that are to show it.
 */
function outputsOf({ widget_manager, model_id }) {
  return [...(widget_manager.context?.model.cells ?? [])]
    .flatMap(({ outputs }) => Array.from({ length: outputs?.length }, (_, n) => outputs.get(n)))
    .filter(({ data }) => data[VIEW]?.model_id === model_id);
}

/** @param {AnyModel} model */
export async function redrawLostOutputs(model) {
  const whole = /** @type {any} */ (await model.widget_manager.get_model(model.get("_id")));
  // JupyterLab puts a long notebook's cells on the page bit by bit, so an error may show late.
  do {
    await new Promise((go) => setTimeout(go, PAUSE_MS));
    if (Object.keys(whole.views ?? {}).length || !outputsOf(whole).length) return;
  } while (!document.querySelector(GIVEN_UP));
  for (const output of outputsOf(whole)) output.setData({});
}
