/** The table in a notebook. */
/** @import { AnyModel } from "@anywidget/types" */
import { Kernel } from "./kernel.js";
import { Player } from "./player.js";
import { Store } from "./store.js";

export default () => {
  /** @type {Store} */
  let store;
  /** @type {Kernel} */
  let kernel;
  return {
    /** @param {{model: AnyModel}} context */
    initialize({ model }) {
      kernel = new Kernel(model, () => store.changed());
      store = new Store(model.get("_snapshot"), (step) => kernel.set("step", step));
      let syncing = false;
      // One message can change several traits, so each change reads them all.
      const refresh = () => {
        const before = [store.number, store.wanted].join();
        const update = model.get("_update");
        if (update && update.number > store.number && !store.take(update) && !syncing) {
          syncing = true;
          kernel.ask({ do: "sync" }).then(() => (syncing = false));
        }
        store.wanted = model.get("step");
        if (before !== [store.number, store.wanted].join()) store.changed();
      };
      model.on("change:_update", refresh);
      model.on("change:step", refresh);
      model.on("change:_snapshot", () => {
        store.take(model.get("_snapshot"));
        refresh();
        store.changed();
      });
      refresh();
      return kernel.stop;
    },
    /** @param {{el: HTMLElement}} context */
    render({ el }) {
      const player = new Player(el, store, kernel);
      return () => player.close();
    },
  };
};
