/** An exercise beside the board: what to do, how it went, and what comes next. */
/** @import { Lesson } from "../link/wire.js" */
/** @import { TableView } from "../ui/table.js" */
import { button } from "../view/button.js";
import { html } from "../view/html.js";
import { box } from "../view/notice.js";
import { _ } from "../view/words.js";
import { practiceEndButtons } from "./practice-end.js";
import { answerButton, kindOf } from "./question.js";

/** @param {number} count */
export function stars(count) {
  const label = _("Stars: {count} of 3", { count });
  const marks = html`${"★".repeat(count)}<i>${"☆".repeat(3 - count)}</i>`;
  return html`<span class="tt-stars" role="img" aria-label=${label}>${marks}</span>`;
}

/** The one rule for stars, which `Standing.enter` in formats/results.py keeps. */
export const starRule = () =>
  _("Each miss or hint costs one of your three stars, but never the last.");

/**
 * The paragraph of the exercise's stage, for whoever wants more than its one sentence.
 * @param {TableView} view
 */
export function stageText({ store }) {
  const text = store.status.lesson?.background;
  return text && html`<p class="tt-box tt-tip">${text}</p>`;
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
 * Whether a question's answer has been played out, so that its explanation takes the sentence's
 * place.
 * @param {TableView} view
 */
export function explainsAnswer(view) {
  const { lesson } = view.store.status;
  return Boolean(lesson?.answering && lesson.verdict) && !undecided(view);
}

/** @param {TableView} view */
export function task(view) {
  const { store, screen, picking } = view;
  const { lesson, showing, course } = store.status;
  const rule = store.about.rules.find(({ id }) => id === showing);
  if (rule) return html`<p class="tt-goal"><b>${rule.title}.</b> ${rule.text}</p>`;
  if (!lesson) {
    const untouched = !view.now.move.parent && !picking.picked.size;
    return untouched && course?.intro && html`<p class="tt-intro">${course.intro}</p>`;
  }
  // It takes the goal's place, as there is no room for both beside a verdict.
  if (lesson.rest && !undecided(view))
    return html`<p class="tt-goal tt-rest" role="status"><b>${lesson.rest}</b></p>`;
  const fresh = !replayable(view) && !lesson.verdict;
  // There is no room for both the lesson and a refusal, nor on a phone for a hint.
  const crowded =
    screen.said.refusal ||
    ((screen.small || screen.below) && (lesson.message || picking.offer?.text));
  const par = fresh && html`<span class="tt-small">${lesson.par}</span>`;
  return [
    fresh && !crowded && lesson.intro && html`<p class="tt-intro">${lesson.intro}</p>`,
    html`<p class="tt-goal tt-note" data-shows=${lesson.shows}><b>${lesson.goal}</b> ${par}</p>`,
    lesson.aside && html`<p>${lesson.aside}</p>`,
  ];
}

/**
 * How it went. For a question that is still open, it is the place to answer.
 * @param {TableView} view
 * @param {Lesson} lesson
 */
export function verdictBox(view, lesson) {
  const { verdict, stars: earned } = lesson;
  const question = kindOf(lesson);
  if (question && !verdict) {
    // On the teacher's screen, the bars stand for a single question's choices.
    return !(view.store.status.poll && lesson.parts.length === 1) && question.form(view, lesson);
  }
  // The moves are seen first, and the reason belongs to the step that decided.
  if (undecided(view) && view.store.running && !question && verdict !== "shown") return "";
  /** @type {Partial<Record<Lesson["verdict"], [string, string]>>} */
  const judged = {
    solved: ["tt-good", question ? _("Right!") : _("Solved!")],
    failed: ["tt-bad", _("Not quite.")],
  };
  const [mood, brief] = judged[verdict] ?? ["", lesson.message];
  const message = undecided(view) ? brief : lesson.message;
  const words = html`<p class="tt-verdict tt-note">${earned > 0 && stars(earned)} ${message}</p>`;
  const marked = explainsAnswer(view) && question?.marked(view, lesson);
  const rule = earned > 0 && earned < 3 && html`<p class="tt-small">${starRule()}</p>`;
  return message && box(mood, [words, marked, rule]);
}

/**
 * @param {TableView} view
 * @param {Lesson} lesson
 */
export function lessonButtons(view, lesson) {
  if (lesson.rest) return practiceEndButtons(view);
  const { verdict, message, more } = lesson;
  const question = kindOf(lesson);
  /**
   * @param {string} label
   * @param {"advance" | "retry" | "solution"} act
   * @param {string} [look]
   */
  const command = (label, act, look) =>
    button(label, () => view.finish({ do: act }), { act, look });
  const { course } = view.store.status;
  const onward = course ? _("Next") : _("Next exercise");
  const next = more && command(onward, "advance", "tt-main");
  const retry = (look = "", label = _("Try again")) =>
    view.may("retry") && command(label, "retry", look);
  const solution = view.may("solution") && command(_("Show the solution"), "solution");
  if (verdict === "answered")
    return [next, retry("", question?.againLabel?.() ?? _("Answer again"))];
  // In a chapter, a missed question still has stars to win. On a worksheet it is done.
  if (question && verdict === "failed" && !lesson.dots[lesson.at] && course?.page === "stage")
    return [retry("tt-main"), more && command(onward, "advance")];
  if (verdict === "solved" || (question && verdict)) return [next, retry()];
  if (question) return answerButton(view, lesson);
  if (verdict) return [retry("tt-main"), verdict === "failed" && solution];
  if (view.picking.picked.size) return [];
  if (view.store.line.length > 1) return retry();
  return message && solution;
}
