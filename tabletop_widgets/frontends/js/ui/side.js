/** Beside the board: what just happened, what the table has to say, and what to do now. */
/** @import { TableView } from "./table.js" */
/** @import { Editing } from "../link/wire.js" */
import { button, html } from "./dom.js";
import { editorFields } from "./panels/forms.js";
import { explainsAnswer, lessonButtons, replayable, undecided, verdictBox } from "../lesson/exercise.js";
import { pollButtons } from "../room/poll.js";
import { answersOf, isTyped } from "../lesson/question.js";
import { reviewBox, reviewButtons, reviewTells } from "./review.js";
import { _ } from "../view/words.js";

/**
 * @param {string} mood
 * @param {unknown} content
 */
export function box(mood, content) {
  return html`<div class="tt-box ${mood}">${content}</div>`;
}

const whyLink = () => button(_("Why?"), "panel", { arg: "why", look: "tt-link" });

const putBack = () => button("✕", "unpick", { name: _("Put the cards back"), look: "tt-square" });

/**
 * Whether the step's own sentence is shown.
 * @param {TableView} view
 */
export function isTold(view) {
  return replayable(view) && !explainsAnswer(view) && !reviewTells(view);
}

/** @param {TableView} view */
export function annotation(view) {
  const { move } = view.now;
  if (view.store.status.editor) return editorFields(view.store.status.editor);
  // It is there even when empty, so that a screen reader announces the first sentence too.
  return html`<p class="tt-sentence"><span data-key="sentence" class="tt-annotation" aria-live="polite" aria-atomic="true" data-filled></span>
    ${isTold(view) && !view.screen.said.refusal && whyLink()}</p>
    ${move.note && html`<p class="tt-note tt-small">${_("Note: {note}", { note: move.note })}</p>`}`;
}

/**
 * The reply to the last thing asked, if it is words.
 * @param {Pick<TableView["screen"], "said">} screen
 */
export function remark({ said: { error, notice, own } }) {
  const text = error || notice || own?.();
  return text && box(error ? "tt-bad" : "", html`<p class="tt-note">${text}</p>`);
}

/** @param {Editing} editor */
function editorVerdict({ problems, remarks }) {
  const list = (/** @type {string[]} */ lines) => html`<ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
  return problems.length
    ? box("tt-bad", [html`<b>${_("This position is impossible:")}</b>`, list(problems)])
    : box("tt-good", [remarks.length ? _("This position can be played, but no real game would reach it:") : _("This position can be played."), list(remarks)]);
}

/** @param {TableView} view */
function lostBox({ link }) {
  return html`<div class="tt-box tt-bad" role="alert">${link?.lostWords()}</div>`;
}

/** @param {TableView} view */
function ending({ store, now }) {
  const { winners, you } = store.status;
  const mine = you && winners?.includes(you);
  return box(`tt-ending ${mine || !you ? "tt-good" : ""}`, mine ? html`<b>🏆 ${_("You win!")}</b>` : html`<b>${now.prompt}</b>`);
}

/**
 * One thing at a time, the most pressing first.
 * @param {TableView} view
 */
export function feedback(view) {
  const { store, screen, link, now, picking } = view;
  const { refusal, hint, odds } = screen.said;
  const { lesson, editor, trouble, winners, handOver, names, seat, review } = store.status;
  const [atEnd, rule, said] = [store.step === store.last, store.newRule, remark(screen)];
  const pressing = (!screen.panel && said) || (link?.lost && lostBox(view));
  // What was typed stays on screen, to be put right.
  if (lesson && isTyped(lesson) && !lesson.verdict) return [verdictBox(view, lesson), pressing];
  if (pressing) return pressing;
  if (view.may("reclaim")) return box("tt-tip", _("A bot is playing for you."));
  if (store.status.poll?.open) return lesson?.answering && verdictBox(view, lesson);
  if (refusal) return box("tt-bad tt-refusal", html`<p><b>${_("Not allowed.")}</b> ${refusal.text} ${whyLink()}</p>`);
  if (editor) return editorVerdict(editor);
  if (hint) {
    return box("tt-hint", html`<p><b>${hint.reasons[0]}</b>
      ${button(_("Details"), "panel", { arg: "hint", look: "tt-link" })}</p>`);
  }
  if (odds) return box("tt-odds", html`<p>${odds.text} ${odds.endings.length > 0 && button(_("Every ending"), "panel", { arg: "odds", look: "tt-link" })}</p>`);
  if (picking.offer?.text) return html`<p class="tt-preview">${picking.offer.text}</p>`;
  if (picking.offer?.move && !store.status.voting) return html`<p class="tt-small">${_("Tap a raised card again to play it, or ✕ to put it back.")}</p>`;
  if (review && !picking.zones.size) return reviewBox(view, review);
  const verdict = lesson && verdictBox(view, lesson);
  if (verdict || trouble) return [verdict, trouble && html`<div class="tt-box tt-bad" role="alert">${trouble}</div>`];
  if (atEnd && winners) return ending(view);
  if (rule && !picking.picked.size) return box("tt-tip", html`<p><b>${_("This is the rule “{title}”.", { title: rule.title })}</b> ${rule.text}</p>`);
  if (atEnd && handOver && seat === "spectator") {
    return box("tt-cover", _("Hand the screen to {name}. Everyone else, look away.", { name: names[handOver - 1] }));
  }
  if (store.running || !now.done || handOver || (lesson && (lesson.verdict || !now.move.parent))) return "";
  const branching = !atEnd && picking.zones.size > 0;
  const aside = branching ? _("Another move here starts a branch.") : screen.odds && view.may("odds") && picking.myTurn && !picking.picked.size && _("Pick a move to see its odds.");
  // A match deals on at once, so the round just ended is offered until the next move of one's own.
  const latest = store.line.findLast(({ entry }) => entry.opens || entry.player === store.status.you)?.entry;
  const ended = atEnd && latest?.opens && view.may("review");
  return html`<p class="tt-prompt">${now.prompt} ${ended && button(_("Review the last deal"), "review", { look: "tt-link", arg: latest.id })} ${aside && html`<span class="tt-small">${aside}</span>`}</p>`;
}

/** @param {TableView} view */
function moveButtons(view) {
  const { picking, now, screen, store } = view;
  const { offer, picked } = picking;
  const best = screen.said.hint?.ranking[0];
  if (best) return [button(_("Play it"), "move", { arg: best.move, look: "tt-main" }), button("✕", "unpick", { name: _("Close the hint"), look: "tt-square" })];
  if (!picking.myTurn) return picked.size > 0 && [offer?.talk && view.may("say") && button(_("Say it aloud"), "say", { look: "tt-main" }), putBack()];
  const odds = view.may("odds") && button(_("Odds"), "odds", { pressed: screen.odds, look: "tt-switch" });
  if (!picked.size) {
    return [
      !store.status.review && button(_("Pick on the table"), "play", { look: "tt-main", off: true }),
      now.buttons.map(([label, move]) => button(label, "move", { arg: move })),
      view.may("hint") && button(_("Hint"), "hint"),
      odds,
    ];
  }
  return [
    button(store.status.voting && offer?.move ? _("Vote: {move}", { move: offer.action }) : (offer?.action ?? _("Play")), "play", { look: "tt-main" }),
    offer?.talk && view.may("say") && store.status.lesson?.talk !== false && button(_("Say it aloud"), "say"),
    !offer?.move && !offer?.talk && !store.status.lesson && button(_("Why not?"), "why"),
    offer?.move && odds,
    putBack(),
  ];
}

/** @param {TableView} view */
export function actions(view) {
  const { store, picking } = view;
  const { botToMove, editor, lesson, handOver, names, seat, winners, showing, canGoBack, course, review } = store.status;
  const [atEnd, main] = [store.step === store.last, { look: "tt-main" }];
  const back = canGoBack && store.aside && button(_("Back to your game"), "back");
  if (editor) return [button(_("Play on from here"), "edited", { ...main, off: editor.problems.length > 0 }), back];
  if (review) return [picking.zones.size > 0 && moveButtons(view), !picking.picked.size && reviewButtons(view, review)];
  if (view.may("reclaim")) return button(_("Take my seat back"), "reclaim", main);
  if (store.status.poll && !picking.picked.size && !store.running) return [lesson && answersOf(view) && lesson.answering && view.may("answer") && lessonButtons(view, lesson), pollButtons(store.status.poll)];
  if (lesson?.verdict && !(store.running && undecided(view))) return lessonButtons(view, lesson);
  const ended = (atEnd && winners) || (view.now.move.entry.opens && !view.now.done);
  const lookBack = ended && view.may("review") && button(_("Review"), "review");
  if (store.paused) return [button(_("Got it"), "goOn", main), lookBack, back];
  if (store.running) return [button(_("Skip to the end"), "skip"), lookBack, back];
  if (atEnd && handOver && seat !== "spectator") return button(_("Done: hide my cards"), "hide", main);
  if (atEnd && handOver) return button(_("I am {name}: show my cards", { name: names[handOver - 1] }), "reveal", main);
  const over = atEnd && winners && !showing;
  return [
    over && view.may("advance") && button(_("Next"), "advance", main),
    over && view.may("again") && button(_("Play again"), "again", course ? {} : main),
    atEnd && botToMove && view.may("bots") && button(_("Let the bots play"), "bots", main),
    picking.zones.size > 0 && !showing ? moveButtons(view) : !atEnd && !showing && button(_("Go on"), "next"),
    showing && picking.picked.size > 0 && moveButtons(view),
    lesson && lessonButtons(view, lesson),
    lookBack,
    back,
  ];
}
