/** The desk's third tab: the tables at which the class plays each other. */
/** @import { ClassSeat, ClassTable, Desk, Door } from "../link/wire.js" */
/** @import { TableView } from "../ui/table.js" */
import { html, repeat } from "../view/html.js";
import { _ } from "../view/words.js";
import { guardedButton, orderButton } from "./desk-buttons.js";

/**
 * @param {TableView} view
 * @param {ClassSeat} seat
 * @param {boolean} over
 */
function seatRow(view, { name, guest, here, bot, toMove, reviewing }, over) {
  const elsewhere = here ? reviewing && _("reviewing") : _("away");
  const state = guest > 0 && (bot ? _("a bot is playing") : elsewhere);
  const [label, act] = bot ? [_("Give it back"), "fromBot"] : [_("Hand to a bot"), "toBot"];
  const swap = orderButton(
    view,
    label,
    { do: "to-bot", guest, playing: !bot },
    { act, arg: guest, look: "tt-link" },
  );
  return html`<li class=${toMove && "tt-moving"}>
    <span><bdi>${name}</bdi> <span class="tt-small">${state}</span></span>
    ${guest > 0 && !over && (bot || toMove || !here) && swap}
  </li>`;
}

/**
 * @param {TableView} view
 * @param {ClassTable} table
 */
function tableCard(view, { number, state, seats, over }) {
  return html`<li>
    <div class="tt-row">
      <p><b>${_("Table {number}", { number })}</b> <span class="tt-small">${state}</span></p>
      ${orderButton(view, _("Watch"), { do: "watch", table: number }, { act: "watchTable", arg: number })}
    </div>
    <ul>${seats.map((seat) => seatRow(view, seat, over))}</ul>
  </li>`;
}

/**
 * @param {TableView} view
 * @param {Door} door
 * @param {Desk} desk
 */
export function playTab(view, { games }, { tables, activity }) {
  const deal = tables.some(({ over }) => !over) ? guardedButton : orderButton;
  const asked = { act: "seatAll", question: _("Leave these games unfinished?") };
  const deals = games.map(({ key, label }) =>
    deal(view, label, { do: "seat-all", key }, { ...asked, arg: key }),
  );
  const back = orderButton(
    view,
    _("Back to these games"),
    { do: "seat-all", key: "" },
    { act: "seatAll", look: "tt-main" },
  );
  const cards = repeat(
    tables,
    ({ number }) => number,
    (table) => tableCard(view, table),
  );
  return html`<div class="tt-row">
      <b>${tables.length ? _("Deal again:") : _("Seat everybody, with bots in the spare seats:")}</b>
      ${deals}${tables.length > 0 && activity !== "tables" && back}
    </div>
    <ul class="tt-class-tables">${cards}</ul>`;
}
