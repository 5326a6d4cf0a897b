/** Going through a demo: step by step, stopping at each question, and back to its script. */
/** @import { Store } from "../state/store.js" */
/** @import { TableView } from "../ui/table.js" */

/**
 * The demo's own moves, from the set-up.
 * @param {Store} store
 */
export function scriptOf({ script, status }) {
  return script.lineTo(status.demo?.last ?? 0);
}

/**
 * Whether a move that is not in the script has been played.
 * @param {Store} store
 */
export function isAstray({ status, line }) {
  return line[line.length - 1].entry.id !== status.demo?.last;
}

/**
 * Whether the step on screen is one at which the class is asked for the next move.
 * @param {Store} store
 */
export function isAsking(store) {
  const { move, done } = store.now;
  return Boolean(done && move.note?.ask && move.entry.toMove);
}

/**
 * The step of the next question, or else the last.
 * @param {Store} store
 */
export function nextStop(store) {
  return store.line.find(({ note, last }) => note?.ask && last >= store.step)?.last ?? store.last;
}

/** @param {TableView} view */
export function backToScript(view) {
  const { store, link } = view;
  view.picking.drop();
  if (!isAstray(store)) return undefined;
  if (!link?.lost) return view.change({ do: "script" });
  // With no kernel, the page has the whole script all the same.
  const left = store.line;
  store.line = scriptOf(store);
  return store.go(store.line.findLast((move) => left.includes(move))?.last ?? 0);
}

/**
 * The script's own move is played out, as an answer is.
 * @param {TableView} view
 */
export function showAnswer({ store, now }) {
  store.cue(store.step + 1, store.line[now.index + 1]?.last);
}

/**
 * A clicker's one button does it all. At a question it takes a second press.
 * @param {TableView} view
 * @param {boolean} [held]
 */
export function goOn(view, held = false) {
  const { store, screen } = view;
  if (store.step === store.last) return held ? undefined : backToScript(view);
  if (!isAsking(store)) return store.go(store.step + 1);
  if (held) return undefined;
  return screen.warned ? showAnswer(view) : view.show({ warned: true, said: {} });
}

/** @param {TableView} view */
export function goBack(view) {
  const { store } = view;
  const { move } = store.at(Math.max(0, store.step - 1));
  const rejoins = isAstray(store) && scriptOf(store).includes(move);
  return rejoins ? backToScript(view) : store.go(store.step - 1);
}
