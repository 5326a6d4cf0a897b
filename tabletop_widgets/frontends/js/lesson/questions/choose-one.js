/** A question with one choice for each of its parts, tapped on the board or beside it. */
/** @import { Answer, Lesson, QuestionPart } from "../../link/wire.js" */
/** @import { TableView } from "../../ui/table.js" */
/** @import { QuestionKind } from "./kind.js" */
import { button } from "../../view/button.js";
import { html } from "../../view/html.js";
import { _ } from "../../view/words.js";
import { choose, markedParts, partButton } from "./parts.js";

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
      return partButton(view, _("{question}: {answer}", gaps), n, {
        pressed: n === current,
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
      ? _("{question}: tap your answer on the table.", { question: label })
      : _("Tap your answer on the table.");
    return html`${onBoard && html`<p class="tt-prompt">${prompt}</p>`}
      <div class="tt-row">${(several || (onBoard && chosen)) && tabs}${chips}</div>`;
  },
  answers({ screen: { answers } }, { parts }) {
    if (!parts.every(({ key }) => answers[key])) return undefined;
    return Object.fromEntries(parts.map(({ key }) => [key, answers[key]]));
  },
  marked: markedParts,
  board: {
    offers: (view, lesson, pick) => Boolean(meantBy(view, lesson, pick)),
    chosen: (view, { parts }) => parts.flatMap((part) => chosenFor(view, part)?.picks ?? []),
    tap(view, lesson, pick) {
      const choice = meantBy(view, lesson, pick);
      if (choice) choose(view, lesson, view.screen.part, choice.key);
    },
  },
};
