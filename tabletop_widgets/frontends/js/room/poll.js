/** The bars of a vote, beside the board on the teacher's screen. */
/** @import { Poll } from "../link/wire.js" */
import { button, html } from "../ui/dom.js";
import { _ } from "../view/words.js";

/** @param {Poll} poll */
export function pollBars({ bars, voted, voters, open }) {
  const rows = bars.map(({ key, label, votes, shown, mark }) =>
    button(html`<i style="width:${(100 * votes) / (voted || 1)}%"></i><span>${mark} ${label}</span><b>${votes}</b>`, "playOut", { arg: key, pressed: shown, look: "tt-vote" }),
  );
  const count = _("{voted} of {voters} have voted.", { voted, voters });
  const how = open ? _("Click a choice to end the vote and play it out.") : _("Click a choice to play it out.");
  return html`<p class="tt-small">${count} ${bars.length > 0 && how}</p>${rows}`;
}

/** @param {Poll} poll */
export function pollButtons({ open }) {
  return open ? button(_("End the vote"), "playOut") : button(_("Back to own pace"), "ownPace");
}
