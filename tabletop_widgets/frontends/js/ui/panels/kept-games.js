/** The games that the table has kept, to continue. */
/** @import { TableView } from "../table.js" */
import { button } from "../../view/button.js";
import { html } from "../../view/html.js";
import { _ } from "../../view/words.js";

const AT_ONCE = 10;

/** @param {TableView} view */
export async function openKept(view, listed = 0) {
  if ((await view.ask({ do: "kept", count: listed + AT_ONCE })).kept) view.open("kept");
}

/** @param {TableView} view */
export function keptPanel(view) {
  const when = new Intl.DateTimeFormat(view.store.about.language, {
    dateStyle: "short",
    timeStyle: "short",
    hour12: false,
  });
  const rows = view.screen.kept.map(({ key, label, score, over, seconds }) => {
    const resume = () => view.finish({ do: "continue", key });
    return html`<div class="tt-row">
      <p>${label}<br> <span class="tt-small">${score} · ${when.format(seconds * 1000)}</span></p>
      ${button(over ? _("Open") : _("Continue"), resume, { act: "resume", arg: key })}</div>`;
  });
  const earlier =
    rows.length % AT_ONCE === 0 &&
    button(_("Earlier…"), () => openKept(view, rows.length), { act: "kept", arg: rows.length });
  const none = _("No game is kept yet. The table keeps each game in which you make a move.");
  return {
    title: _("Continue an earlier game"),
    body: rows.length ? [rows, earlier] : html`<p>${none}</p>`,
  };
}
