/** The map of the course, or the overview of a worksheet. */
/** @import { Course } from "../link/wire.js" */
/** @import { TableView } from "../ui/table.js" */
/** @import { Drawn } from "./course-places.js" */
import { button } from "../view/button.js";
import { html, keyed } from "../view/html.js";
import { icon } from "../view/icons.js";
import { remark } from "../view/notice.js";
import { _ } from "../view/words.js";
import { drawnChapters, groundOf, picture, showOpening, visitButton } from "./course-places.js";
import { isBegun, progressBar, rowsOf, starCount } from "./course-progress.js";
import { route } from "./course-route.js";
import { ceremony, opening } from "./course-shows.js";

/**
 * The open chapter's tab plays its opening again.
 * @param {TableView} view
 * @param {Course} course
 * @param {Drawn} chapter
 */
function chapterTab(view, course, chapter) {
  const { id, title, summary, emblem, film } = chapter;
  const [open, place, rows] = [id === course.chapter, `map:${id}`, rowsOf(chapter)];
  const finished = rows.every(({ done }) => done);
  const again = html`<span class="tt-badge" role="img"
    aria-label=${_("See the opening")} title=${_("See the opening")}>${icon("play")}</span>`;
  const tick = finished && html`<span class="tt-badge" aria-hidden="true">✓</span>`;
  const face = html`<span class="tt-medal">${picture(emblem)}${open && film ? again : tick}</span>
    <b>${title}</b><span class="tt-small">${summary}</span>${progressBar(rows)}`;
  const options = { act: "visit", arg: place, pressed: open, look: "tt-tab tt-chapter" };
  if (!film) return html`<p class="tt-sum"><b>${summary}</b>${progressBar(rows)}</p>`;
  return open
    ? button(face, () => showOpening(view, chapter, place), options)
    : visitButton(view, face, place, options);
}

/**
 * @param {TableView} view
 * @param {Course} course
 * @param {Drawn} open
 */
function sideTrips(view, { sides, due, dueWords }, open) {
  const practise = [
    _("Practise"),
    due > 0 && html` <span class="tt-tag" aria-hidden="true">${due}</span>`,
  ];
  return [
    sides.includes("drill") &&
      (dueWords || isBegun(open)) &&
      visitButton(view, practise, `drill:${open.id}`),
    sides.includes("free") && visitButton(view, _("Free game"), `free:${open.id}`),
    sides.includes("demo") && visitButton(view, _("Demo"), `demo:${open.id}`),
    view.may("hand-in") &&
      button(_("Your results"), () => view.open("results"), { act: "panel", arg: "results" }),
  ];
}

/**
 * @param {TableView} view
 * @param {Course} course
 */
export function courseMap(view, course) {
  const chapters = drawnChapters(course);
  const open = chapters.find(({ id }) => id === course.chapter);
  const error = view.link?.lost ? view.link.lostWords() : view.store.status.trouble;
  const said = html`<div role="status">${remark(view.screen) || remark({ said: { error } })}</div>`;
  if (!open) return said;
  if (view.screen.opening) return [said, opening(view, open)];
  if (course.ended) return [said, ceremony(view, course, open)];
  const land = html`<div class="tt-land" style=${groundOf(open)}>${route(view, course, open)}</div>`;
  return html`<div class="tt-row tt-tabs">${chapters.map((one) => chapterTab(view, course, one))}</div>
    ${said}${keyed(open.id, land)}
    <div class="tt-row tt-go"><p class="tt-intro">
      ${starCount(chapters.flatMap(rowsOf))} ${course.dueWords || open.blurb}</p>
      ${sideTrips(view, course, open)}</div>`;
}
