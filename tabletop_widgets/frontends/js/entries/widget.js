/** The table, or the progress panel, in a notebook. loader.js calls this once for each widget. */
/** @import { AnyModel } from "@anywidget/types" */
import { asBase64, fromBase64 } from "../link/bytes.js";
import { saveDesk } from "../room/desk-saving.js";
import { bringIntoSight } from "../view/into-sight.js";
import { hideStill } from "../view/root.js";
import { KernelLink } from "../link/kernel-link.js";
import { redrawLostOutputs } from "../link/lost-outputs.js";
import { pageLanguage } from "../view/languages.js";
import { unpack } from "../link/packing.js";
import { followHistory } from "../lesson/course-history.js";
import { startProgress } from "../lesson/progress-widget.js";
import { Store } from "../state/store.js";
import { presentAtOnce } from "../ui/presenting.js";
import { TableView } from "../ui/table.js";

const STEP_REPORT_MS = 60;
const SYNC_TRIES = 5;

/** @param {AnyModel} model */
async function startTable(model) {
  const store = new Store();
  const link = new KernelLink(model, () => store.changed());
  let [latest, reporting] = [0, 0];

  const fetchAll = async () => {
    // What is fetched can go astray too. After so many tries, the next reply starts it again.
    for (let tries = 0; tries < SYNC_TRIES; tries++) {
      await link.ask({ do: "sync" }, { quiet: true });
      await link.inTurn(() => {});
      if (latest <= store.number) break;
    }
    link.catchingUp = undefined;
  };
  const sync = () => {
    if (store.views.size) link.catchingUp ??= fetchAll();
  };
  const hello = () => store.views.size && link.ask({ do: "hello" }, { quiet: true });

  /** @param {BlobPart} bytes */
  const take = async (bytes) => {
    const update = await unpack(bytes);
    if (!store.take(update)) return sync();
    // Never sent back: it is here so that a notebook saved with its widgets has the game as it is.
    model.set("_later", [...(update.whole ? [] : (model.get("_later") ?? [])), asBase64(bytes)]);
  };
  link.onBytes = take;
  link.onLatest = (number) => (latest = number) > store.number && sync();
  link.onAsleep = link.onReconnect = hello;

  let snapshot = model.get("_snapshot");
  const saved = snapshot ? [snapshot, ...(model.get("_later") ?? []).map(fromBase64)] : [];
  const savedStep = model.get("step");
  model.on("change:_snapshot", () => {
    const bytes = model.get("_snapshot");
    link.inTurn(() => (snapshot = bytes) && take(bytes));
  });
  await link.inTurn(async () => {
    for (const bytes of saved) store.take(await unpack(bytes));
    store.cue(savedStep);
  });
  let linkedSteps = 0;
  store.onStep = () => {
    clearTimeout(reporting);
    reporting = window.setTimeout(() => {
      // A linked slider is ahead while its steps wait their turn, and must not be pulled back.
      if (linkedSteps) return;
      model.set("step", store.step);
      // Any command wakes the table, and moves may still be playing out on one that has gone.
      if (store.views.size)
        link.ask({ do: "step", step: store.step, seen: store.number }, { quiet: true });
    }, STEP_REPORT_MS);
  };
  // This is how a link made in the page, such as jslink, moves the table.
  model.on("change:step", () => {
    const step = model.get("step");
    // One that comes with a snapshot, as on reconnecting, is the kernel's, which may be behind.
    if ((step === store.step && !linkedSteps) || model.get("_snapshot") !== snapshot) return;
    linkedSteps++;
    link.inTurn(() => {
      linkedSteps--;
      store.cue(step);
    });
  });

  return {
    stop: () => link.close(),
    /** @param {HTMLElement} el */
    async render(el) {
      if (!store.ready) await link.ask({ do: "sync" });
      if (!store.ready) return undefined;
      if (store.status.languageOpen && !pageLanguage().startsWith(store.about.language)) {
        link.ask({ do: "language", language: pageLanguage(), own: true }, { quiet: true });
      }
      // In a row of widgets, this lets the table give up some of the width that it asks for.
      const room = el.appendChild(document.createElement("div"));
      room.style.cssText = "display:grid;grid-template-columns:minmax(0,1fr)";
      const view = new TableView(room, store, link);
      hideStill(view.root, model.get("_picture"));
      bringIntoSight(view.root);
      view.root.classList.toggle(
        "tt-whole-page",
        (model.get("_dom_classes") ?? []).includes("tt-whole-page"),
      );
      presentAtOnce(view);
      hello();
      if (view.may("origin")) link.ask({ do: "origin", origin: location.origin }, { quiet: true });
      if (store.status.desk) saveDesk(model);
      view.lookForKeptGames();
      followHistory(view);
      return () => {
        view.close();
        if (!store.views.size) link.ask({ do: "sleep" }, { quiet: true });
      };
    },
  };
}

/** @param {AnyModel} model */
export default async (model) => {
  const { render, stop } = await (model.get("_shows") === "table" ? startTable : startProgress)(
    model,
  );
  redrawLostOutputs(model).catch(console.warn);
  // A container may not be showing this child just now, and is alive all the same.
  const hiding = document.head.appendChild(document.createElement("style"));
  hiding.textContent = `.${model.get("_picture")}-boxed{display:none}`;
  return {
    render,
    stop() {
      hiding.remove();
      stop();
    },
  };
};
