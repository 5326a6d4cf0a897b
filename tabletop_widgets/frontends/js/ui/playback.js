/** The buttons and the slider that go through a game. */
/** @import { TableView } from "./table.js" */
import { button, html, icon, options } from "./dom.js";
import { ICONS } from "./header.js";
import { replayable } from "../lesson/exercise.js";
import { _ } from "../view/words.js";

const SPEEDS = Object.entries({ 0.5: "½×", 1: "1×", 2: "2×", 4: "4×" }).sort().map(([key, label]) => ({ key, label }));

/** @param {TableView} view */
export function transport(view) {
  const { store, screen } = view;
  const { lesson, editor } = store.status;
  if (editor || !replayable(view)) return "";
  const [start, end] = [store.step === 0, store.step === store.last];
  const full = screen.layout === "wide" && !lesson;
  /** @type {(path: string, action: Parameters<typeof button>[1], name: string, off?: boolean) => unknown} */
  const key = (path, action, name, off) => button(icon(path), action, { name, off, look: "tt-square" });
  return [
    full && key("M2 2h2v12H2zM14 2v12L5 8z", "first", _("First step"), start),
    full && key("M8 2v12L1 8zM15 2v12L8 8z", "turnBack", _("Previous turn"), start),
    key(ICONS.previous, "previous", _("Previous step"), start),
    store.running ? key("M3 2h4v12H3zM9 2h4v12H9z", "run", _("Pause")) : key("M3 1l12 7-12 7z", "run", _("Autoplay")),
    key(ICONS.next, "next", _("Next step"), end),
    full && key("M1 2v12l7-6zM8 2v12l7-6z", "turnOn", _("Next turn"), end),
    full && key("M12 2h2v12h-2zM2 2v12l9-6z", "last", _("Last step"), end),
    html`<input type="range" data-on="slide" aria-label="${_("Step")}" min="0" max="${store.last}">`,
    full && speedChooser(view),
    !lesson && screen.layout === "phone" && button(_("Turns"), "panel", { arg: "turns", open: screen.panel === "turns" }),
  ];
}

/** @param {TableView} view */
export function speedChooser({ store }) {
  return html`<select data-on="speed" aria-label="${_("Speed")}" title="${_("Speed")}">${options(SPEEDS, store.speed)}</select>`;
}
