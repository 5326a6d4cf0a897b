/** The table, or the progress panel, in a notebook. loader.js calls this once for each widget. */
/** @import { AnyModel } from "@anywidget/types" */
/** @import { Update } from "./wire.js" */
import { asBase64, fromBase64, inflate } from "./bytes.js";
import { Link } from "./link.js";
import { startProgress } from "./progress.js";
import { Store } from "./store.js";
import { TableView } from "./table.js";

const STEP_REPORT_MS = 60;

/** @param {AnyModel} model */
async function startTable(model) {
  const store = new Store();
  const link = new Link(model, () => store.changed());
  let [syncing, reporting] = [false, 0];

  const sync = async () => {
    if (syncing || !store.views.size) return;
    syncing = true;
    await link.ask({ do: "sync" }, { quiet: true });
    syncing = false;
  };
  const hello = () => store.views.size && link.ask({ do: "hello" }, { quiet: true });

  /** @param {BlobPart} bytes */
  const take = async (bytes) => {
    /** @type {Update} */
    const update = await inflate(bytes);
    if (!store.take(update)) return void sync();
    // Never sent back: it is here so that a notebook saved with its widgets has the game as it is.
    model.set("_later", [...(update.whole ? [] : (model.get("_later") ?? [])), asBase64(bytes)]);
  };
  link.onBytes = take;
  link.onLatest = (latest) => latest > store.number && sync();
  link.onAsleep = link.onReconnect = hello;

  const snapshot = model.get("_snapshot");
  await link.inTurn(async () => {
    for (const bytes of snapshot ? [snapshot, ...(model.get("_later") ?? []).map(fromBase64)] : []) {
      store.take(await inflate(bytes));
    }
    store.cue(model.get("step"));
  });
  store.onStep = () => {
    clearTimeout(reporting);
    reporting = window.setTimeout(() => {
      model.set("step", store.step);
      link.ask({ do: "step", step: store.step, seen: store.number }, { quiet: true });
    }, STEP_REPORT_MS);
  };
  // This is how a link made in the page, such as jslink, moves the table.
  model.on("change:step", () => {
    const step = model.get("step");
    if (step !== store.step) link.inTurn(() => store.cue(step));
  });
  model.on("change:_snapshot", () => {
    const bytes = model.get("_snapshot");
    if (bytes) link.inTurn(() => take(bytes));
  });

  return {
    stop: () => link.close(),
    /** @param {HTMLElement} el */
    async render(el) {
      if (!store.ready) await link.ask({ do: "sync" });
      if (!store.ready) return undefined;
      const view = new TableView(el, store, link);
      view.root.classList.toggle("tt-whole-page", (model.get("_dom_classes") ?? []).includes("tt-whole-page"));
      view.hideStill(model.get("_id"));
      hello();
      view.lookForKeptGames();
      return () => {
        view.close();
        if (!store.views.size) link.ask({ do: "sleep" }, { quiet: true });
      };
    },
  };
}

/** @param {AnyModel} model */
export default async (model) => (model.get("_shows") === "table" ? startTable(model) : startProgress(model));
