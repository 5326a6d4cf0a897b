/** The desk's second tab: choosing what the class votes on. poll.js shows the vote itself. */
/** @import { Desk, Door } from "../link/wire.js" */
/** @import { TableView } from "../ui/table.js" */
import { html } from "../view/html.js";
import { _ } from "../view/words.js";
import { orderButton } from "./desk-buttons.js";

/**
 * @param {TableView} view
 * @param {Door} door
 * @param {Desk} desk
 */
export function voteTab(view, { items }, { activity }) {
  /** @type {(label: string, item: string, look: string) => unknown} */
  const vote = (label, item, look) =>
    orderButton(view, label, { do: "vote", item }, { act: "vote", arg: item, look });
  const back = html`<div class="tt-row">${vote(_("Back to the vote"), "", "tt-main")}</div>`;
  return html`${activity === "vote" && back}
    <p class="tt-prompt">${_("Choose a position. It appears here and on every phone, and everybody picks a move or an answer.")}</p>
    <p class="tt-small">${_("Ending a vote shows the answer. After that the item scores only for those who had solved it, or who voted for a right choice.")}</p>
    <div class="tt-row">${items.map(({ key, label }) => vote(label, key, "tt-chip"))}</div>`;
}
