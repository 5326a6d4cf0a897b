/** Each widget's own module. It only fetches the real one, which all widgets of a kernel share. */
/** @import { AnyModel } from "@anywidget/types" */

/** @param {AnyModel} model */
async function load(model) {
  const id = model.get("_library").replace("IPY_MODEL_", "");
  const shared = /** @type {Record<string, Promise<typeof import("./widget.js")>>} */ (
    /** @type {unknown} */ (globalThis)
  );
  const library = await model.widget_manager.get_model(id);
  if (!globalThis.DecompressionStream)
    return {
      stop() {},
      render: (/** @type {HTMLElement} */ el) => void (el.innerText = library.get("too_old")),
    };
  const code = library.get("code");
  shared[`tabletop-${id}`] ??= new Response(
    new Blob([code]).stream().pipeThrough(new DecompressionStream("deflate")),
  )
    .blob()
    .then((source) => import(URL.createObjectURL(new Blob([source], { type: "text/javascript" }))));
  return (await shared[`tabletop-${id}`]).default(model);
}

export default () => {
  /** @type {ReturnType<typeof load>} */
  let widget;
  return {
    /**
     * Nothing is awaited here, as anywidget gives up on a widget that takes two seconds to start.
     * @param {{model: AnyModel}} context
     */
    initialize({ model }) {
      widget = load(model);
      return () => widget.then(({ stop }) => stop());
    },
    /** @param {{el: HTMLElement}} context */
    render: async ({ el }) => (await widget).render(el),
  };
};
