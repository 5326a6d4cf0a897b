/** The keys that work anywhere on a table. */
/** @import { Store } from "../state/store.js" */
/** @import { TableView } from "./table.js" */
import { backToScript, goBack, goOn, nextStop } from "../demo/going-on.js";
import { forNotebook } from "../view/fields.js";
import { present } from "./presenting.js";

/** @type {Record<string, (store: Store) => void>} */
const STEPPING = {
  ArrowLeft: (store) => store.go(store.step - 1),
  ArrowRight: (store) => store.go(store.step + 1),
  PageUp: (store) => store.go(store.step - 1),
  PageDown: (store) => store.go(store.step + 1),
  ArrowUp: (store) => store.goTurns(-1),
  ArrowDown: (store) => store.goTurns(1),
  Home: (store) => store.go(0),
  End: (store) => store.go(store.last),
};

/** @type {Record<string, (view: TableView, held: boolean) => unknown>} */
const IN_A_DEMO = {
  ...Object.fromEntries(["PageDown", " ", "ArrowRight", "ArrowDown"].map((key) => [key, goOn])),
  ...Object.fromEntries(["PageUp", "ArrowLeft", "ArrowUp"].map((key) => [key, goBack])),
  Backspace: backToScript,
  async Home(view) {
    await backToScript(view);
    view.store.go(view.store.line[0].last);
  },
  End: ({ store }) => store.go(nextStop(store)),
};

/**
 * @param {TableView} view
 * @param {KeyboardEvent} event
 */
export function press(view, event) {
  const { key } = event;
  const target = /** @type {Element} */ (event.target);
  if (forNotebook(event)) return;
  if (key === "Escape") {
    if (view.screen.panel) view.open("");
    else if (view.picking.picked.size) view.picking.drop();
    else if (view.screen.pen) view.show({ pen: false, sketches: [] });
    else view.attempt(() => present(view, false));
  }
  if (target.matches("input, select, textarea") || target.closest(".tt-panel")) return;
  const [pressing, spot] = [key === "Enter" || key === " ", view.picking.spotAt(target)];
  const { demo } = view.store.status;
  if (demo?.kind === "following") return;
  // In a demo, Space goes on even after a click has left the focus on a button or a card.
  if (demo && key in IN_A_DEMO) {
    view.root.focus({ preventScroll: true });
    view.attempt(() => IN_A_DEMO[key](view, event.repeat));
  } else if (pressing && event.repeat) event.preventDefault();
  else if (pressing && spot) view.picking.tap(spot.piece, false);
  else if (key === " " && target === view.root) view.store.playOrPause();
  else if (key in STEPPING) STEPPING[key](view.store);
  else return;
  event.preventDefault();
}
