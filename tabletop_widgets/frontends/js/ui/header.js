/** The line above the board: where you are, and the ways out. */
/** @import { TableView } from "./table.js" */
/** @import { Lesson } from "../link/wire.js" */
import { button, html, icon, options } from "./dom.js";
import { languageMenu } from "../view/languages.js";
import { nameBadge } from "../lesson/who.js";
import { _ } from "../view/words.js";

export const ICONS = {
  previous: "M10 1l2 2-5 5 5 5-2 2-7-7z",
  next: "M6 1L4 3l5 5-5 5 2 2 7-7z",
  map: "M1 1h6v6H1zM9 1h6v6H9zM1 9h6v6H1zM9 9h6v6H9z",
  present: "M1 1h5v2H3v3H1zM10 1h5v5h-2V3h-3zM1 10h2v3h3v2H1zM13 10h2v5h-5v-2h3z",
  leave: "M4 1h2v5H1V4h3zM10 1h2v3h3v2h-5zM1 10h5v5H4v-3H1zM10 10h5v2h-3v3h-2z",
  more: "M1 2h14v2H1zM1 7h14v2H1zM1 12h14v2H1z",
};

/** @param {TableView} view */
export function seatChooser(view) {
  const { names, seat, hotSeat } = view.store.status;
  const seats = [
    { key: "all", label: _("All cards open") },
    { key: "spectator", label: _("A spectator") },
    ...names.map((label, n) => ({ key: String(n + 1), label })),
  ];
  if (view.may("look") && !hotSeat) return html`<label class="tt-seat">${_("Seen by")} <select data-on="seat">${options(seats, seat)}</select></label>`;
  return html`<span class="tt-seat">${_("Seen by: {who}", { who: seats.find(({ key }) => key === String(seat))?.label })}</span>`;
}

/** @param {Lesson} lesson */
function dots({ dots: earned, at }) {
  const label = _("Exercise {number} of {count}", { number: at + 1, count: earned.length });
  if (earned.length > 10) return html`<span>${label} ·</span>`;
  return earned.length > 1 && html`<span class="tt-dots" role="img" aria-label="${label}" title="${label}">${earned.map(
    (done, n) => html`<i class="${n === at && "tt-here"} ${done && "tt-done"}"></i>`,
  )}</span>`;
}

/** @param {TableView} view */
export function header(view) {
  const { store, screen, now } = view;
  const { lesson, course, editor, showing, review, door, caption } = store.status;
  const [phone, onMap] = [screen.layout === "phone", course?.page === "map" || (door && !caption)];
  /** @type {(label: string, path: string, ...rest: [Parameters<typeof button>[1], Parameters<typeof button>[2]?]) => unknown} */
  const tool = (label, path, action, more) =>
    screen.layout === "wide" ? button(label, action, more) : button(icon(path), action, { ...more, name: label, look: "tt-square" });
  const title = onMap ? (course?.crumb ?? door?.title) : editor ? _("Position editor") : showing ? _("An example") : ((review ?? lesson)?.title ?? store.about.title);
  const under = onMap ? [] : lesson ? [caption || (course?.crumb ?? store.about.title)] : [caption, now.status, !phone && store.about.caveat];
  const rules = button(_("Rules"), "panel", { arg: "rules", open: screen.panel === "rules" });
  // The offer to continue comes late. Its span is always there, so that no button changes under a finger.
  return html`${course && !onMap && tool(course.chapter === "worksheet" ? _("Overview") : _("Map"), ICONS.map, "map")}
    ${door && caption && tool(_("The class"), ICONS.map, "desk")}
    <div class="tt-heading"><strong class="tt-title">${title}</strong>
      <span class="tt-status">${lesson && !onMap && dots(lesson)} ${under.filter(Boolean).join(" · ")}</span></div>
    <span>${screen.resume && button(_("Continue {game}", { game: screen.resume.title }), "resume", { arg: screen.resume.key, look: "tt-offer" })}</span>
    ${nameBadge(store.status.who)}
    ${door && caption && !phone && html`<span>${_("Code")} <b>${door.code}</b></span>`}
    ${screen.layout === "wide" && !lesson && !course && !editor && !review && !caption && !door && seatChooser(view)}
    ${course && onMap && !phone && course.results?.chapters.some(({ id, game }) => game && id === course.chapter) && rules}
    ${!onMap && [
      !phone && view.may("go-back") && tool(_("Back"), ICONS.previous, "goBack"),
      !phone && view.may("advance") && (lesson?.more ?? true) && tool(_("Skip"), ICONS.next, "advance"),
      !phone && rules,
      tool(_("More"), ICONS.more, "panel", { arg: "more", open: screen.panel === "more" }),
    ]}
    ${view.may("language") && (onMap || !phone) && languageMenu(store.about.languages, store.about.language)}
    ${screen.presenting ? tool(_("Stop presenting"), ICONS.leave, "present") : tool(_("Present"), ICONS.present, "present")}`;
}
