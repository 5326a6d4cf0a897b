/** What one view of a table knows beyond the game: how that starts, and when it is forgotten. */
/** @import { Store } from "./store.js" */
/** @import { Screen } from "./screen.js" */

/** @returns {Screen} */
export function newScreen() {
  return {
    said: {},
    panel: "",
    subject: { node: 0, name: "", rules: [] },
    draft: { name: "", text: "", marks: [], ask: false, landmarks: [] },
    python: "",
    links: [],
    address: "",
    pen: false,
    sketches: [],
    warned: false,
    search: "",
    ruling: "",
    choices: [],
    comparison: "",
    kept: [],
    answers: {},
    part: 0,
    layout: "wide",
    small: false,
    below: false,
    presenting: false,
    opening: "",
    opened: [],
    odds: false,
    tab: "class",
    asking: "",
    busy: false,
  };
}

/**
 * Where the table is. Hints, refusals and picks belong to one `place`.
 * @param {Store} store
 */
export function whereabouts({ status: { game, seat, head, caption, lesson }, now }) {
  const place = [game, seat, now.move.entry.id, now.within, lesson?.verdict].join();
  return { place, game, head, caption };
}

/**
 * The changes to a screen whose table has gone from one place to another.
 * @param {Screen} screen
 * @param {ReturnType<typeof whereabouts>} from
 * @param {ReturnType<typeof whereabouts>} to
 * @returns {Partial<Screen>}
 */
export function movedOn({ panel }, from, to) {
  const aboutTheStep = ["compare", "why", "hint", "odds", "links"].includes(panel);
  // A new caption means that a teacher has moved the class on, which a panel would hide.
  const closes = aboutTheStep || to.caption !== from.caption;
  return {
    offer: undefined,
    pointed: undefined,
    said: {},
    pen: false,
    sketches: [],
    warned: false,
    ...(closes && { panel: "" }),
    ...((to.head !== from.head || to.game !== from.game) && { resume: undefined }),
    ...(to.game !== from.game && { answers: {}, part: 0, opening: "" }),
  };
}
