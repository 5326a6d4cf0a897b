/** The drop-downs in More: whose eyes, what speed and which language. */
/** @import { TableView } from "./table.js" */
import { options, withValue } from "../view/fields.js";
import { html } from "../view/html.js";
import { languageMenu, rememberLanguage } from "../view/languages.js";
import { _ } from "../view/words.js";

const SPEEDS = [0.5, 1, 2, 4].map((speed) => ({
  key: String(speed),
  label: `${speed < 1 ? "½" : speed}×`,
}));

/** @param {TableView} view */
export function seatChooser(view) {
  const { names, seat, hotSeat } = view.store.status;
  const seats = [
    { key: "all", label: _("All cards open") },
    { key: "spectator", label: _("A spectator") },
    ...names.map((label, n) => ({ key: String(n + 1), label })),
  ];
  if (!view.may("look") || hotSeat) {
    const who = seats.find(({ key }) => key === String(seat))?.label;
    return html`<span class="tt-seat">${_("Seen by: {who}", { who })}</span>`;
  }
  const look = withValue((chosen, field) => {
    // Until the kernel has sent that seat's view, the name shown stays that of the cards shown.
    field.value = String(seat);
    return view.ask({ do: "look", seat: chosen });
  });
  return html`<label class="tt-seat">${_("Seen by")}
    <select data-on="seat" @input=${look}>${options(seats, seat)}</select></label>`;
}

/** @param {TableView} view */
export function speedChooser({ store }) {
  const choose = withValue((speed) => {
    store.speed = Number(speed);
    store.changed();
  });
  return html`<label>${_("Speed")}
    <select data-on="speed" @input=${choose}>${options(SPEEDS, store.speed)}</select></label>`;
}

/** @param {TableView} view */
export function languageChooser(view) {
  const { languages, language: spoken } = view.store.about;
  return languageMenu(languages, spoken, (language) => {
    view.show({ said: {}, panel: "" });
    rememberLanguage(language);
    return view.ask({ do: "language", language });
  });
}
