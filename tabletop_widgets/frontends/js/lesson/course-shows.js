/** The two shows that frame a chapter: its opening, and the ceremony at its end. */
/** @import { Course } from "../link/wire.js" */
/** @import { TableView } from "../ui/table.js" */
/** @import { Drawn } from "./course-places.js" */
import { button } from "../view/button.js";
import { html, unsafeHTML } from "../view/html.js";
import { _ } from "../view/words.js";
import { groundOf, onwardFrom, picture, visit, visitButton } from "./course-places.js";
import { rowsOf, starMeter, starsIn } from "./course-progress.js";

const FILM_SECONDS = 6; // As in drawing/film.py.
const CONFETTI = 28;

/**
 * Its button is there from the first moment, and so skips it too.
 * @param {TableView} view
 * @param {Drawn} chapter
 */
export function opening(view, chapter) {
  const { title, film, lines } = chapter;
  const place = view.screen.opening;
  const toMap = place.startsWith("map:");
  const begin = () => (toMap ? view.show({ opening: "" }) : visit(view, place));
  const told = lines.map(
    (line, n) => html`<p style="animation-delay:${(n * FILM_SECONDS) / lines.length}s">${line}</p>`,
  );
  return html`<section class="tt-show tt-opening" style=${groundOf(chapter)} aria-label=${title}>
    <div class="tt-film" aria-hidden="true">${unsafeHTML(film)}</div>
    <div class="tt-told">
      <div role="status"><h3>${title}</h3>${told}</div>
      ${button(toMap ? _("Map") : _("Let's play!"), begin, { act: "begin", look: "tt-onward" })}
    </div>
  </section>`;
}

/** Scattered by the golden ratio, so that drawing it again moves nothing. */
const confetti = () =>
  Array.from(
    { length: CONFETTI },
    (_piece, n) =>
      html`<i style="left:${(n * 61.8) % 100}%;top:${(n * 37.3) % 92}%;--tt-n:${n}"></i>`,
  );

/**
 * @param {TableView} view
 * @param {Course} course
 * @param {Drawn} chapter
 */
export function ceremony(view, course, chapter) {
  const { id, title, summary } = chapter;
  const [rows, onward] = [rowsOf(chapter), onwardFrom(view, course)];
  const heading = course.next
    ? _("You have played your first game!")
    : _("You have finished {chapter}!", { chapter: title });
  const free = !onward && course.sides.includes("free");
  const nextChapter = _("Next: {chapter}", { chapter: onward?.title });
  const main = { look: "tt-onward" };
  return html`<section class="tt-show tt-ceremony" style=${groundOf(chapter)} aria-label=${title}>
    <div class="tt-confetti" aria-hidden="true">${confetti()}</div>
    <div class="tt-prize">${picture(chapter.trophy)}${picture(chapter.emblem)}</div>
    <div class="tt-told">
      <div role="status"><h3>${heading}</h3>${starMeter(rows)}
        <p>${course.next ? summary : _("You earned {earned} of {most} stars.", starsIn(rows))}</p>
      </div>
      ${onward && button([picture(onward.emblem), nextChapter], onward.go, { act: "onward", ...main })}
      ${free && visitButton(view, _("Free game"), `free:${id}`, main)}
      ${visitButton(view, _("Map"), `map:${id}`, onward || free ? {} : main)}
    </div>
  </section>`;
}
