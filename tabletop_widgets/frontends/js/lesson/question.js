/** Answering a question by tapping the table or the choices beside it, or by typing. */
/** @import { Look } from "../board/spot.js" */
/** @import { Piece } from "../state/script.js" */
/** @import { TableView } from "../ui/table.js" */
/** @import { Lesson, Part } from "../link/wire.js" */
import { button, html } from "../ui/dom.js";
import { keepDraft, readDraft } from "./drafts.js";
import { _ } from "../view/words.js";

/** @param {TableView} view */
const questionOf = (view) => /** @type {Lesson} */ (view.store.status.lesson);

/** @param {Lesson | null} lesson */
export const isTyped = (lesson) => lesson?.answering === "number" || lesson?.answering === "text";

/**
 * A vote on a question is apart from one's own answer to it.
 * @param {TableView} view
 * @returns {[string, string]}
 */
function draftPlace(view) {
  const { who, voting } = view.store.status;
  return [who?.owner ?? "", `${voting ? "vote " : ""}${questionOf(view).draft}`];
}

/**
 * What is in the field. It starts as the draft, or else as the answer that was sent.
 * @param {TableView} view
 */
const typedText = (view) => (view.screen.answers.answer ??= readDraft(...draftPlace(view))?.text ?? questionOf(view).written);

/**
 * @param {TableView} view
 * @param {string} text
 */
export function typeAnswer(view, text) {
  const { title, written } = questionOf(view);
  const changed = text.trim() && text.trim() !== written;
  keepDraft(...draftPlace(view), changed ? { text, title, sheet: view.store.status.course?.crumb ?? "" } : null);
  view.show({ answers: { answer: text }, said: {} });
}

/** @param {TableView} view */
export async function sendAnswer(view) {
  const [place, answers, { voting }] = [draftPlace(view), answersOf(view) ?? {}, view.store.status];
  await view.change({ do: "answer", answers });
  const { lesson } = view.store.status;
  // A draft goes once it is known to have arrived. A vote's stays, as the vote may be changed.
  if (lesson?.verdict && !voting && readDraft(...place)?.text === answers.answer) keepDraft(...place, null);
  view.show({ part: Math.max(0, lesson?.parts.findIndex(({ given, right }) => given !== right) ?? 0) });
}

/**
 * In a question of "some", each part's first choice is yes and its second is no.
 * @param {TableView} view
 * @param {Part} part
 */
const ticked = ({ screen }, { key, choices }) => screen.answers[key] === choices[0].key;

/** @param {TableView} view */
export function anyTicked(view) {
  return questionOf(view).parts.some((part) => ticked(view, part));
}

/**
 * The answers to send, once there is one for every part.
 * @param {TableView} view
 */
export function answersOf(view) {
  const { answering, parts } = questionOf(view);
  if (isTyped(questionOf(view))) return typedText(view) ? { answer: typedText(view) } : undefined;
  const given = parts.map(({ key, choices }) => [key, view.screen.answers[key] ?? (answering === "some" && choices[1].key)]);
  return given.every(([, choice]) => choice) ? /** @type {Record<string, string>} */ (Object.fromEntries(given)) : undefined;
}

/**
 * The parts that a tap on a piece can mean: those made of such pieces alone.
 * @param {Part[]} parts
 * @param {string} pick
 */
const partsFor = (parts, pick) => parts.filter(({ picks }) => picks.length && picks.every((other) => other === pick));

/**
 * @param {TableView} view
 * @returns {(piece: Piece) => Look}
 */
export function answerLooks(view) {
  const { answering, parts, verdict } = questionOf(view);
  const { answers, part } = view.screen;
  const chosen = parts.flatMap((one) =>
    answering === "some" ? (ticked(view, one) ? one.picks : []) : (one.choices.find(({ key }) => key === answers[one.key])?.picks ?? []),
  );
  return ({ pick }) => {
    const means = answering === "some" ? partsFor(parts, pick) : parts[part].choices.filter(({ picks }) => picks.includes(pick));
    const at = chosen.indexOf(pick);
    if (at >= 0) chosen.splice(at, 1);
    return { pickable: !verdict && means.length > 0, picked: at >= 0, mark: "" };
  };
}

/**
 * @param {TableView} view
 * @param {number} index
 * @param {string} [choice] Left out, a part of "some" is ticked or unticked.
 */
export function choose(view, index, choice) {
  const { parts } = questionOf(view);
  const { key, choices } = parts[index];
  const answers = { ...view.screen.answers, [key]: choice ?? choices[Number(ticked(view, parts[index]))].key };
  const open = parts.findIndex((part) => !answers[part.key]);
  view.show({ answers, part: open < 0 ? index : open });
}

/**
 * @param {TableView} view
 * @param {string} pick
 */
export function answerWith(view, pick) {
  const { answering, parts } = questionOf(view);
  const { part } = view.screen;
  if (answering === "one") return choose(view, part, parts[part].choices.find(({ picks }) => picks.includes(pick))?.key);
  const meant = partsFor(parts, pick);
  return choose(view, parts.indexOf(meant.find((one) => !ticked(view, one)) ?? meant[meant.length - 1]));
}

/**
 * One part of the answer at a time, marked and explained.
 * @param {TableView} view
 */
export function markedParts(view) {
  const { parts, answering } = questionOf(view);
  if (answering === "text") return html`<p class="tt-note tt-written">${_("You wrote: {text}", { text: parts[0].given })}</p>`;
  if (answering === "number") return html`<p>${_("You said {mine}, and the answer is {answer}.", { mine: parts[0].given, answer: parts[0].right })}</p>`;
  const shown = Math.min(view.screen.part, parts.length - 1);
  const { label, choices, given, right, why } = parts[shown];
  const [mine, answer] = [given, right].map((wanted) => choices.find(({ key }) => key === wanted)?.label);
  const gaps = { question: label, answer, mine };
  const mark = given === right ? _("✓ {question}: {answer}, as you said.", gaps) : _("✗ {question}: you said {mine}, but it is {answer}.", gaps);
  const onward = _("Next answer ({number} of {count})", { number: ((shown + 1) % parts.length) + 1, count: parts.length });
  return html`<p><b class="tt-marked">${mark}</b> ${why}
    ${parts.length > 1 && button(onward, "part", { arg: (shown + 1) % parts.length, look: "tt-link" })}</p>`;
}

/** @param {TableView} view */
export function openParts(view) {
  const { answering, parts } = questionOf(view);
  const { answers, part: current } = view.screen;
  if (answering === "number") {
    return html`<label class="tt-prompt" data-key="typed:${view.store.status.game}">${_("Your answer, as a number")}
      <input type="text" data-on="typed" maxlength="40" size="10" autocomplete="off" autocapitalize="off" enterkeyhint="done" value="${typedText(view)}"></label>`;
  }
  if (answering === "text") {
    const { written } = questionOf(view);
    const state = typedText(view).trim() === written ? _("This is the answer that you sent. You can change it.") : _("Your changes are not sent yet.");
    // HTML drops a field's first line break, so it is given one to drop.
    return html`<label class="tt-prompt" data-key="typed:${view.store.status.game}">${_("Your answer, in your own words")}
      <textarea data-on="typed" maxlength="2000" rows="3">&#10;${typedText(view)}</textarea></label>${written && html`<p class="tt-small">${state}</p>`}`;
  }
  if (answering === "some") {
    const chips = parts.map((part, n) => button(part.label, "tick", { arg: n, pressed: ticked(view, part), look: "tt-chip" }));
    return html`<p class="tt-prompt">${_("Tap all that apply.")}</p><div class="tt-row">${chips}</div>`;
  }
  const { key, label, choices } = parts[current];
  const offBoard = choices.filter(({ picks }) => !picks.length);
  const tabs = parts.map((part, n) => {
    const answer = part.choices.find((choice) => choice.key === answers[part.key])?.label ?? "?";
    const words = _("{question}: {answer}", { question: part.label, answer });
    return button(words, "part", { arg: n, pressed: n === current, look: "tt-chip" });
  });
  const prompt = parts.length > 1 ? _("{question}: tap your answer on the table.", { question: label }) : _("Tap your answer on the table.");
  const onBoard = offBoard.length < choices.length;
  return html`${onBoard && html`<p class="tt-prompt">${prompt}</p>`}<div class="tt-row">${(parts.length > 1 || (onBoard && answers[key])) && tabs}
    ${offBoard.map((choice) => button(choice.label, "choose", { arg: choice.key, pressed: answers[key] === choice.key, look: "tt-chip" }))}</div>`;
}
