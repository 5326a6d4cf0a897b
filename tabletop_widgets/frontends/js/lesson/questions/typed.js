/** The questions that are answered by typing: a number, or one's own words. */
/** @import { Lesson } from "../../link/wire.js" */
/** @import { TableView } from "../../ui/table.js" */
/** @import { QuestionKind } from "./kind.js" */
import { onEnter, unlessTyping, withValue } from "../../view/fields.js";
import { html, keyed } from "../../view/html.js";
import { _ } from "../../view/words.js";
import { keepDraft, readDraft } from "../drafts.js";
import { draftPlace, sendAnswers } from "./sending.js";

/**
 * What is in the field. It starts as the draft, or else as the answer that was sent.
 * @param {TableView} view
 * @param {Lesson} lesson
 */
function typedText(view, lesson) {
  return (view.screen.answers.answer ??=
    readDraft(...draftPlace(view, lesson))?.text ?? lesson.written);
}

/**
 * @param {TableView} view
 * @param {Lesson} lesson
 */
function onTyping(view, lesson) {
  return withValue((text) => {
    const changed = text.trim() && text.trim() !== lesson.written;
    const draft = { text, title: lesson.title, sheet: view.store.status.course?.crumb ?? "" };
    keepDraft(...draftPlace(view, lesson), changed ? draft : null);
    view.show({ answers: { answer: text }, said: {} });
  });
}

/**
 * Each go has a new field, so that no text stays behind in one that has focus.
 * @type {(view: TableView, prompt: string, field: unknown) => unknown}
 */
const labelled = ({ store }, prompt, field) =>
  keyed(store.status.game, html`<label class="tt-prompt tt-question">${prompt} ${field}</label>`);

/** @type {QuestionKind["answers"]} */
function answers(view, lesson) {
  const answer = typedText(view, lesson);
  return answer ? { answer } : undefined;
}

/** @type {QuestionKind} */
export const typeNumber = {
  typed: true,
  form(view, lesson) {
    const send = onEnter(() => sendAnswers(view, lesson, answers(view, lesson) ?? {}));
    const field = html`<input type="text" data-on="typed" data-eager maxlength="40" size="10"
      autocomplete="off" autocapitalize="off" enterkeyhint="done" @keydown=${send}
      .value=${unlessTyping(typedText(view, lesson))} @input=${onTyping(view, lesson)}>`;
    return labelled(view, _("Your answer, as a number"), field);
  },
  answers,
  marked: (_view, { parts: [{ given, right }] }) =>
    html`<p>${_("You said {mine}, and the answer is {answer}.", { mine: given, answer: right })}</p>`,
};

/** @type {QuestionKind} */
export const typeText = {
  typed: true,
  form(view, lesson) {
    const text = typedText(view, lesson);
    const field = html`<textarea data-on="typed" data-eager maxlength="2000" rows="3"
      .value=${unlessTyping(text)} @input=${onTyping(view, lesson)}></textarea>`;
    const state =
      text.trim() === lesson.written
        ? _("This is the answer that you sent. You can change it.")
        : _("Your changes are not sent yet.");
    return [
      labelled(view, _("Your answer, in your own words"), field),
      lesson.written && html`<p class="tt-small">${state}</p>`,
    ];
  },
  answers,
  marked: (_view, { parts: [{ given }] }) =>
    html`<p class="tt-note tt-written">${_("You wrote: {text}", { text: given })}</p>`,
  sendLabel: ({ store }) => !store.status.voting && _("Keep my answer"),
  againLabel: () => _("Change my answer"),
};
