/** A question with one choice for each of its parts, tapped on the board or beside it. */
/** @import { Answer, Lesson, QuestionPart } from "../../link/wire.js" */
/** @import { TableView } from "../../ui/table.js" */
/** @import { QuestionKind } from "./kind.js" */
import { button } from "../../view/button.js";
import { html } from "../../view/html.js";
import { _ } from "../../view/words.js";
import { choose, verdictList } from "./parts.js";

/** @type {(view: TableView, part: QuestionPart) => Answer | undefined} */
const chosenFor = ({ screen }, part) =>
  part.choices.find(({ key }) => key === screen.answers[part.key]);

/** @type {(view: TableView, lesson: Lesson, pick: string) => Answer | undefined} */
const meantBy = ({ screen }, { parts }, pick) =>
  parts[screen.part].choices.find(({ picks }) => picks.includes(pick));

/** @type {QuestionKind} */
export const chooseOne = {
  form(view, lesson) {
    const [{ parts }, current] = [lesson, view.screen.part];
    const { label, choices } = parts[current];
    const [chosen, several] = [chosenFor(view, parts[current]), parts.length > 1];
    const tabs = parts.map((part, n) => {
      const gaps = { question: part.label, answer: chosenFor(view, part)?.label ?? "?" };
      const options = { act: "part", arg: n, pressed: n === current, repeats: true };
      return button(_("{question}: {answer}", gaps), () => view.show({ part: n }), {
        ...options,
        look: "tt-chip",
      });
    });
    const chips = choices
      .filter(({ picks }) => !picks.length)
      .map(({ key, label: words }) => {
        const options = { act: "choose", arg: key, pressed: key === chosen?.key, repeats: true };
        return button(words, () => choose(view, lesson, current, key), {
          ...options,
          look: "tt-chip",
        });
      });
    const onBoard = chips.length < choices.length;
    const prompt = several
      ? _("Tap your answer for {question} on the table.", { question: label })
      : chosen
        ? _("Your answer: {answer}", { answer: chosen.label })
        : _("Tap your answer on the table.");
    return html`${onBoard && html`<p class="tt-prompt">${prompt}</p>`}
      <div class="tt-row tt-question tt-choices">${several && tabs}${chips}</div>`;
  },
  answers({ screen: { answers } }, { parts }) {
    if (!parts.every(({ key }) => answers[key])) return undefined;
    return Object.fromEntries(parts.map(({ key }) => [key, answers[key]]));
  },
  marked: (_view, { parts }) =>
    verdictList(
      parts.map(({ label, choices, given, right, why }) => {
        const [mine, answer = ""] = [given, right].map(
          (wanted) => choices.find(({ key }) => key === wanted)?.label,
        );
        const wrong = given !== right;
        const told = wrong ? _("{answer}, not {mine}", { answer, mine }) : answer;
        // Alone, the right answer would stand next to the cross.
        const alone = wrong
          ? _("You said {mine}. Right answer: {answer}", { answer, mine })
          : answer;
        const words =
          parts.length > 1 ? _("{question}: {answer}", { question: label, answer: told }) : alone;
        return { sign: !wrong, words, wrong: wrong && parts.length > 1, why };
      }),
    ),
  board: {
    offers: (view, lesson, pick) => Boolean(meantBy(view, lesson, pick)),
    chosen: (view, { parts }) => parts.flatMap((part) => chosenFor(view, part)?.picks ?? []),
    tap(view, lesson, pick) {
      const choice = meantBy(view, lesson, pick);
      if (choice) choose(view, lesson, view.screen.part, choice.key);
    },
  },
};
