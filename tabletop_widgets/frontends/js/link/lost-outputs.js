/**
 * On a reload, JupyterLab gives an output two seconds to find its widget. If the widgets arrive
 * just as that time runs out, it shows "model not found" for good. This has it look again.
 */
/** @import { AnyModel } from "@anywidget/types" */

const VIEW = "application/vnd.jupyter.widget-view+json";
const GRACE_MS = 1000;

/** @param {AnyModel} model */
export async function redrawLostOutputs(model) {
  const id = model.get("_id");
  const whole = /** @type {any} */ (await model.widget_manager.get_model(id));
  await new Promise((go) => setTimeout(go, GRACE_MS));
  const givenUp = document.querySelector(".jp-OutputArea-output.jupyter-widgets:not(:has(*))");
  if (!givenUp || Object.keys(whole.views ?? {}).length) return;
  for (const { outputs } of whole.widget_manager.context?.model.cells ?? [])
    for (let n = 0; n < (outputs?.length ?? 0); n++)
      if (outputs.get(n).data[VIEW]?.model_id === id) outputs.get(n).setData({});
}
