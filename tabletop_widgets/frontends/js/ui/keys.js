/** The keys that work anywhere on a table. */
/** @import { Store } from "../state/store.js" */
/** @import { TableView } from "./table.js" */
import { forNotebook } from "../view/fields.js";
import { present } from "./layout.js";

/** @type {Record<string, (store: Store) => void>} */
const STEPPING = {
  ArrowLeft: (store) => store.go(store.step - 1),
  ArrowRight: (store) => store.go(store.step + 1),
  ArrowUp: (store) => store.goTurns(-1),
  ArrowDown: (store) => store.goTurns(1),
  Home: (store) => store.go(0),
  End: (store) => store.go(store.last),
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
    else present(view, false);
  }
  if (target.matches("input, select, textarea") || target.closest(".tt-panel")) return;
  const [pressing, spot] = [key === "Enter" || key === " ", view.picking.spotAt(target)];
  if (pressing && event.repeat) event.preventDefault();
  else if (pressing && spot) view.picking.tap(spot.piece, false);
  else if (key === " " && target === view.root) view.store.playOrPause();
  else if (key in STEPPING) STEPPING[key](view.store);
  else return;
  event.preventDefault();
}
