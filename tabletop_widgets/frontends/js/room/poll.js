/** The bars of a vote, beside the board on the teacher's screen. */
/** @import { Poll, PollBar } from "../link/wire.js" */
/** @import { TableView } from "../ui/table.js" */
import { button } from "../view/button.js";
import { html } from "../view/html.js";
import { _ } from "../view/words.js";
import { orderButton, ownPaceButton, sendOrder } from "./desk-buttons.js";

/** @type {Partial<Record<string, string>>} */
const LOOKS = { "✓": "tt-vote-right", "✗": "tt-vote-wrong" };

/**
 * @param {PollBar} bar
 * @param {number} voted
 * @param {() => unknown} playOut
 */
export function voteBar({ key, label, votes, shown, mark }, voted, playOut) {
  const width = (100 * votes) / (voted || 1);
  const bar = html`<i style="width:${width}%"></i><span>${mark} ${label}</span><b>${votes}</b>`;
  const look = `tt-vote ${LOOKS[mark ?? ""] ?? ""}`;
  return button(bar, playOut, { act: "playOut", arg: key, pressed: shown, look });
}

/**
 * @param {TableView} view
 * @param {Poll} poll
 */
export function pollBars(view, poll) {
  const { bars, voted, open } = poll;
  const rows = bars.map((bar) =>
    voteBar(bar, voted, () => sendOrder(view, { do: "play-out", choice: bar.key })),
  );
  const how = open
    ? _("Click a choice to end the vote and play it out.")
    : _("Click a choice to play it out.");
  return html`<p class="tt-small">${turnout(poll)} ${bars.length > 0 && how}</p>${rows}`;
}

/**
 * @param {TableView} view
 * @param {Poll} poll
 */
export function pollButtons(view, { open }) {
  if (!open) return ownPaceButton(view);
  return orderButton(view, _("End the vote"), { do: "play-out", choice: "" }, { act: "playOut" });
}

/** @param {Poll} poll */
export function turnout({ voted, voters, refused }) {
  const count = _("{voted} of {voters} have voted.", { voted, voters });
  return [
    count,
    " ",
    refused > 0 && _("Tried a move that is not allowed: {refused}.", { refused }),
  ];
}
