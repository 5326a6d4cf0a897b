/** An exercise beside the board: what to do, how it went, and what comes next. */
/** @import { TableView } from "../ui/table.js" */
/** @import { Lesson } from "../link/wire.js" */
import { button, html } from "../ui/dom.js";
import { answersOf, anyTicked, markedParts, openParts } from "./question.js";
import { reviewTask } from "../ui/review.js";
import { _ } from "../view/words.js";

/** @param {number} count */
export function stars(count) {
  const label = _("Stars: {count} of 3", { count });
  return html`<span class="tt-stars" role="img" aria-label="${label}">${"★".repeat(count)}<i>${"☆".repeat(3 - count)}</i></span>`;
}

/**
 * Whether an exercise has any move to step through.
 * @param {TableView} view
 */
export function replayable({ store }) {
  return !store.status.lesson || store.line.length > 1;
}

/**
 * Whether the step on screen comes before the one that decided the verdict.
 * @param {TableView} view
 */
export function undecided({ store }) {
  return store.step < (store.status.lesson?.decided ?? 0);
}

/**
 * Whether a question's answer has been played out, so that its explanation takes the sentence's place.
 * @param {TableView} view
 */
export function explainsAnswer(view) {
  const { lesson } = view.store.status;
  return Boolean(lesson?.answering && lesson.verdict) && !undecided(view);
}

/** @param {TableView} view */
export function task(view) {
  const { store, screen } = view;
  const { lesson, showing, course, review } = store.status;
  if (review) return reviewTask(view, review);
  const rule = store.about.rules.find(({ id }) => id === showing);
  if (rule) return html`<p class="tt-goal"><b>${rule.title}.</b> ${rule.text}</p>`;
  if (!lesson) return course?.intro && !view.now.move.parent && !view.picking.picked.size && html`<p class="tt-intro">${course.intro}</p>`;
  const fresh = !replayable(view) && !lesson.verdict;
  // There is no room for both the stage's sentences and a refusal, nor on a phone for a hint.
  const crowded = screen.said.refusal || (screen.layout === "phone" && (lesson.message || view.picking.offer?.text));
  return html`${fresh && !crowded && lesson.intro && html`<p class="tt-intro">${lesson.intro}</p>`}
    <p class="tt-goal tt-note"><b>${lesson.goal}</b> ${fresh && html`<span class="tt-small">${lesson.par}</span>`}</p>
    ${lesson.aside && html`<p>${lesson.aside}</p>`}`;
}

/**
 * @param {TableView} view
 * @param {Lesson} lesson
 */
export function verdictBox(view, { verdict, message: said, answering, stars: earned }) {
  // On the teacher's screen, the bars stand for a single question's choices.
  if (answering && !verdict) return !(view.store.status.poll && view.store.status.lesson?.parts.length === 1) && openParts(view);
  // The moves are seen first, and the reason belongs to the step that decided.
  if (undecided(view) && view.store.running && !answering && verdict !== "shown") return "";
  const brief = { "": said, shown: said, answered: said, solved: answering ? _("Right!") : _("Solved!"), failed: _("Not quite.") }[verdict];
  const message = undecided(view) ? brief : said;
  const mood = { "": "", shown: "", answered: "", solved: "tt-good", failed: "tt-bad" }[verdict];
  return message && html`<div class="tt-box ${mood}"><p class="tt-verdict tt-note">${earned > 0 && stars(earned)} ${message}</p>
    ${explainsAnswer(view) && markedParts(view)}</div>`;
}

/**
 * @param {TableView} view
 * @param {Lesson} lesson
 */
export function lessonButtons(view, { verdict, answering, message, more }) {
  const onward = view.store.status.course ? _("Next") : _("Next exercise");
  const next = (look = "") => more && button(onward, "advance", { look });
  const retry = (look = "", label = _("Try again")) => view.may("retry") && button(label, "retry", { look });
  const solution = view.may("solution") && button(_("Show the solution"), "solution");
  if (verdict === "answered") return [next("tt-main"), retry("", answering === "text" ? _("Change my answer") : _("Answer again"))];
  if (verdict === "solved") return [next("tt-main"), retry()];
  if (answering) {
    const off = !answersOf(view);
    const check = view.store.status.voting ? _("Vote") : answering === "text" ? _("Keep my answer") : _("Check my answer");
    const label = answering === "some" && !anyTicked(view) ? _("My answer is none of them") : check;
    return verdict ? [next("tt-main"), retry()] : button(label, "answer", { look: "tt-main", off });
  }
  if (verdict) return [retry("tt-main"), verdict === "failed" && solution];
  if (view.picking.picked.size) return [];
  if (view.store.line.length > 1) return retry();
  return message ? solution : view.may("nudge") && button(_("Hint"), "nudge");
}
