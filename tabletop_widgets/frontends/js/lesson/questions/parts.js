/** What the questions with choices share: choosing for one part, and showing the parts marked. */
/** @import { Lesson } from "../../link/wire.js" */
/** @import { TableView } from "../../ui/table.js" */
import { button } from "../../view/button.js";
import { html } from "../../view/html.js";
import { _ } from "../../view/words.js";

/**
 * Answer one part, and go on to the first that is still open.
 * @param {TableView} view
 * @param {Lesson} lesson
 * @param {number} index
 * @param {string} choice
 */
export function choose(view, { parts }, index, choice) {
  const answers = { ...view.screen.answers, [parts[index].key]: choice };
  const open = parts.findIndex((part) => !answers[part.key]);
  view.show({ answers, part: open < 0 ? index : open });
}

/**
 * @param {TableView} view
 * @param {string} label
 * @param {number} part
 * @param {{look: string, pressed?: boolean}} options
 */
export function partButton(view, label, part, options) {
  return button(label, () => view.show({ part }), {
    act: "part",
    arg: part,
    repeats: true,
    ...options,
  });
}

/**
 * One part at a time, marked and explained.
 * @param {TableView} view
 * @param {Lesson} lesson
 */
export function markedParts(view, { parts }) {
  const count = parts.length;
  const shown = Math.min(view.screen.part, count - 1);
  const { label, choices, given, right, why } = parts[shown];
  const [mine, answer] = [given, right].map(
    (wanted) => choices.find(({ key }) => key === wanted)?.label,
  );
  const gaps = { question: label, answer, mine };
  const mark =
    given === right
      ? _("✓ {question}: {answer}, as you said.", gaps)
      : _("✗ {question}: you said {mine}, but it is {answer}.", gaps);
  const next = (shown + 1) % count;
  const onward = _("Next answer ({number} of {count})", { number: next + 1, count });
  return html`<p><b class="tt-marked">${mark}</b> ${why}
    ${count > 1 && partButton(view, onward, next, { look: "tt-link" })}</p>`;
}
