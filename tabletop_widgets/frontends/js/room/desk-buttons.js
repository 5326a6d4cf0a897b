/** How the teacher's buttons give orders to the room. */
/** @import { Unplaced } from "../link/wire.js" */
/** @import { TableView } from "../ui/table.js" */
import { button } from "../view/button.js";
import { html } from "../view/html.js";
import { _ } from "../view/words.js";

/**
 * @param {TableView} view
 * @param {Unplaced} command
 */
export function sendOrder(view, command) {
  view.show({ asking: "", said: {}, panel: "" });
  return view.change(command);
}

/**
 * @param {TableView} view
 * @param {string} label
 * @param {Unplaced} command
 * @param {Parameters<typeof button>[2]} options
 */
export function orderButton(view, label, command, options) {
  return button(label, () => sendOrder(view, command), options);
}

/**
 * For an order that cannot be undone. It asks its question once.
 * @param {TableView} view
 * @param {string} label
 * @param {Unplaced} command
 * @param {{question: string, act: string, arg?: string}} options
 */
export function guardedButton(view, label, command, { question, act, arg = "" }) {
  /** @type {(words: string, asking: string) => unknown} */
  const ask = (words, asking) =>
    button(words, () => view.show({ asking }), { act: "asking", arg: asking });
  const key = `${act}:${arg}`;
  if (view.screen.asking !== key) return ask(label, key);
  const sure = orderButton(view, label, command, { act, arg, look: "tt-main" });
  return html`<span class="tt-row"><b>${question}</b>${sure}${ask(_("Cancel"), "")}</span>`;
}

/** @param {TableView} view */
export function ownPaceButton(view) {
  const release = () => sendOrder(view, { do: "own-pace" }).then(() => view.show({ tab: "class" }));
  return button(_("Back to own pace"), release, { act: "ownPace" });
}
