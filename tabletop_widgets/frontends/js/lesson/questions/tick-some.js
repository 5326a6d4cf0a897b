/** A question of "tap all that apply". Each part's first choice is yes, and its second is no. */
/** @import { Lesson, QuestionPart } from "../../link/wire.js" */
/** @import { TableView } from "../../ui/table.js" */
/** @import { QuestionKind } from "./kind.js" */
import { button } from "../../view/button.js";
import { html } from "../../view/html.js";
import { _ } from "../../view/words.js";
import { choose, verdictList } from "./parts.js";

/** @type {(view: TableView, part: QuestionPart) => boolean} */
const ticked = ({ screen }, { key, choices }) => screen.answers[key] === choices[0].key;

/** @type {(view: TableView, lesson: Lesson, part: QuestionPart) => void} */
function toggle(view, lesson, part) {
  choose(view, lesson, lesson.parts.indexOf(part), part.choices[ticked(view, part) ? 1 : 0].key);
}

/**
 * The parts that a tap on a piece can mean: those made of such pieces alone.
 * @type {(lesson: Lesson, pick: string) => QuestionPart[]}
 */
const meantBy = ({ parts }, pick) =>
  parts.filter(({ picks }) => picks.length && picks.every((other) => other === pick));

/** @type {QuestionKind} */
export const tickSome = {
  form(view, lesson) {
    const chips = lesson.parts.map((part, n) => {
      const options = { act: "tick", arg: n, pressed: ticked(view, part), repeats: true };
      return button(part.label, () => toggle(view, lesson, part), { ...options, look: "tt-chip" });
    });
    return html`<p class="tt-prompt">${_("Tap all that apply.")}</p>
      <div class="tt-row tt-question tt-choices">${chips}</div>`;
  },
  answers: ({ screen }, { parts }) =>
    Object.fromEntries(
      parts.map(({ key, choices }) => [key, screen.answers[key] ?? choices[1].key]),
    ),
  marked: (_view, { parts }) =>
    verdictList(
      parts.map(({ label, choices, given, right, why }) => {
        const [sign, wrong] = [right === choices[0].key, given !== right];
        const tag = wrong && (sign ? _("You missed this one") : _("You chose this one"));
        return { sign, words: label, tag, wrong, why };
      }),
    ),
  sendLabel: (view, { parts }) =>
    !parts.some((part) => ticked(view, part)) && _("My answer is none of them"),
  board: {
    offers: (_view, lesson, pick) => meantBy(lesson, pick).length > 0,
    chosen: (view, { parts }) => parts.flatMap((part) => (ticked(view, part) ? part.picks : [])),
    tap(view, lesson, pick) {
      const meant = meantBy(lesson, pick);
      toggle(view, lesson, meant.find((part) => !ticked(view, part)) ?? meant[meant.length - 1]);
    },
  },
};
