/** Sending an answer, and what becomes of its draft. */
/** @import { Lesson } from "../../link/wire.js" */
/** @import { TableView } from "../../ui/table.js" */
import { keepDraft, readDraft } from "../drafts.js";

/**
 * Its owner and its name. A vote on a question is apart from one's own answer to it.
 * @param {TableView} view
 * @param {Lesson} lesson
 * @returns {[string, string]}
 */
export function draftPlace({ store }, { draft }) {
  const { who, voting } = store.status;
  return [who?.owner ?? "", `${voting ? "vote " : ""}${draft}`];
}

/**
 * @param {TableView} view
 * @param {Lesson} lesson
 * @param {Record<string, string>} answers
 */
export async function sendAnswers(view, lesson, answers) {
  const [place, { voting }] = [draftPlace(view, lesson), view.store.status];
  await view.change({ do: "answer", answers });
  const judged = view.store.status.lesson;
  // A draft goes once it is known to have arrived. A vote's stays, as the vote may be changed.
  const arrived = judged?.verdict && readDraft(...place)?.text === answers.answer;
  if (arrived && !voting) keepDraft(...place, null);
  view.show({});
}
