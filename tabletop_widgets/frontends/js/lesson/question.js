/** Questions of any kind. To show a new kind, write it in questions/ and add it to KINDS. */
/** @import { Look } from "../board/board.js" */
/** @import { Lesson } from "../link/wire.js" */
/** @import { Piece } from "../state/script.js" */
/** @import { TableView } from "../ui/table.js" */
/** @import { QuestionKind } from "./questions/kind.js" */
import { button } from "../view/button.js";
import { _ } from "../view/words.js";
import { chooseOne } from "./questions/choose-one.js";
import { sendAnswers } from "./questions/sending.js";
import { tickSome } from "./questions/tick-some.js";
import { typeNumber, typeText } from "./questions/typed.js";

/** @type {Record<Exclude<Lesson["answering"], "">, QuestionKind>} By the name that Python gives. */
const KINDS = { one: chooseOne, some: tickSome, number: typeNumber, text: typeText };

/**
 * Nothing, for an exercise that is solved by making moves.
 * @param {Lesson | null} lesson
 */
export const kindOf = (lesson) => (lesson?.answering ? KINDS[lesson.answering] : undefined);

/** @param {Lesson | null} lesson */
export const isTyped = (lesson) => Boolean(kindOf(lesson)?.typed);

/**
 * The answers to send, once there is one for every part.
 * @param {TableView} view
 */
export function answersOf(view) {
  const { lesson } = view.store.status;
  return lesson && kindOf(lesson)?.answers(view, lesson);
}

/**
 * @param {TableView} view
 * @param {Lesson} lesson
 */
export function answerButton(view, lesson) {
  const [kind, answers] = [kindOf(lesson), answersOf(view)];
  const usual = view.store.status.voting ? _("Vote") : _("Check my answer");
  const send = () => sendAnswers(view, lesson, answers ?? {});
  const label = kind?.sendLabel?.(view, lesson) || usual;
  return button(label, send, { act: "answer", look: "tt-main", off: !answers });
}

/**
 * Which pieces on the board are answers, and which have been chosen.
 * @param {TableView} view
 * @returns {(piece: Piece) => Look}
 */
export function answerLooks(view) {
  const lesson = /** @type {Lesson} */ (view.store.status.lesson);
  const board = kindOf(lesson)?.board;
  const chosen = board?.chosen(view, lesson) ?? [];
  return ({ pick }) => {
    // Of two like cards, only as many are raised as were chosen.
    const at = chosen.indexOf(pick);
    if (at >= 0) chosen.splice(at, 1);
    const pickable = !lesson.verdict && Boolean(board?.offers(view, lesson, pick));
    return { pickable, picked: at >= 0, mark: "" };
  };
}

/**
 * A tap on a piece.
 * @param {TableView} view
 * @param {string} pick
 */
export function answerWith(view, pick) {
  const { lesson } = view.store.status;
  if (lesson) kindOf(lesson)?.board?.tap(view, lesson, pick);
}
