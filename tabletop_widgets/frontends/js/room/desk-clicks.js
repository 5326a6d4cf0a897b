/** What the buttons of the teacher's desk do. */
/** @import { Screen } from "../state/screen.js" */
/** @import { TableView } from "../ui/table.js" */
/** @import { Unplaced } from "../link/wire.js" */
import { fromBase64, saveFile } from "../link/bytes.js";
import { answersIn } from "../ui/dom.js";

/**
 * @param {TableView} view
 * @param {Unplaced} command
 */
function order(view, command) {
  view.show({ asking: "", said: {}, panel: "" });
  return view.change(command);
}

/** @param {TableView} view */
const chosenGuest = ({ store }) => store.status.desk?.details?.number ?? 0;

/** @satisfies {Record<string, (view: TableView, arg: string, element: Element) => unknown>} */
export const deskClicks = {
  tab: (v, tab) => v.show({ tab: /** @type {Screen["tab"]} */ (tab), asking: "", said: {} }),
  asking: (v, asking) => v.show({ asking }),
  desk: (v) => order(v, { do: "desk" }),
  lock: (v) => order(v, { do: "lock", locked: !v.store.status.desk?.locked }),
  endClass: (v) => order(v, { do: "end" }),
  sameClass: (v) => order(v, { do: "same-class" }),
  newClass: (v) => order(v, { do: "new-class", code: v.store.status.door?.code ?? "" }).then(() => v.show({ tab: "class" })),
  async rescue(v) {
    const { archive } = await order(v, { do: "rescue" });
    if (archive) saveFile({ name: archive.name, text: fromBase64(archive.text) });
  },
  ownPace: (v) => order(v, { do: "own-pace" }).then(() => v.show({ tab: "class" })),
  vote: (v, item) => order(v, { do: "vote", item }),
  playOut: (v, choice) => order(v, { do: "play-out", choice }),
  seatAll: (v, chapter) => order(v, { do: "seat-all", chapter }),
  watchTable: (v, table) => order(v, { do: "watch", table: Number(table) }),
  toBot: (v, guest) => order(v, { do: "to-bot", guest: Number(guest), playing: true }),
  fromBot: (v, guest) => order(v, { do: "to-bot", guest: Number(guest), playing: false }),
  learner: (v, guest) => order(v, { do: "learner", guest: Number(guest) }),
  attempt: (v, key) => order(v, { do: "attempt", guest: chosenGuest(v), key }),
  async rename(v, _arg, element) {
    const { error } = await order(v, { do: "rename", guest: chosenGuest(v), name: answersIn(element).name });
    if (error === undefined) await order(v, { do: "learner", guest: 0 });
  },
  free: (v) => order(v, { do: "free", guest: chosenGuest(v) }),
  remove: (v) => order(v, { do: "remove", guest: chosenGuest(v) }),
};
