/** The end of a day's practice: stop here, or go on. */
/** @import { TableView } from "../ui/table.js" */
import { button } from "../view/button.js";
import { _ } from "../view/words.js";

/** @param {TableView} view */
export function practiceEndButtons(view) {
  const place = `map:${view.store.status.course?.chapter}`;
  const stop = () => view.finish({ do: "visit", place });
  return [
    button(_("Back to the map"), stop, { act: "visit", arg: place, look: "tt-main" }),
    button(_("Keep practising"), () => view.finish({ do: "advance" }), { act: "advance" }),
  ];
}
