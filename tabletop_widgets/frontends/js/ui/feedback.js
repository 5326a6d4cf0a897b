/** What the table has to say now: a refusal, a hint, a verdict, or whose turn it is. */
/** @import { TableView } from "./table.js" */
import { demoFeedback } from "../demo/demo-view.js";
import { verdictBox } from "../lesson/exercise.js";
import { isTyped } from "../lesson/question.js";
import { button } from "../view/button.js";
import { html } from "../view/html.js";
import { icon } from "../view/icons.js";
import { box, remark } from "../view/notice.js";
import { _ } from "../view/words.js";
import { editorVerdict } from "./editor.js";
import { panelButton } from "./navigation.js";
import { reviewBox, reviewButton } from "./review.js";
import { whyLink } from "./story.js";

const LINK = { look: "tt-link" };

/** @param {string} words */
const alarm = (words) => html`<div class="tt-box tt-bad" role="alert">${words}</div>`;

/** @param {TableView} view */
function ending({ store, now }) {
  const { winners, you } = store.status;
  const mine = you && winners?.includes(you);
  return box(
    `tt-ending ${mine || !you ? "tt-good" : ""}`,
    mine ? html`<b>${icon("trophy")} ${_("You win!")}</b>` : html`<b>${now.prompt}</b>`,
  );
}

/**
 * A guest of a room is in a review, and classmates cannot go on without them.
 * @param {TableView} view
 */
function calledBack(view) {
  const rejoin = () => view.finish({ do: "back", step: -1 });
  const back = button(_("Back to the game"), rejoin, { act: "rejoin", look: "tt-link" });
  const words = _("It is your turn. The table is waiting for you.");
  return box("tt-tip", html`<p><b>${words}</b> ${back}</p>`);
}

/**
 * One thing at a time, the most pressing first.
 * @param {TableView} view
 */
export function feedback(view) {
  const { store, screen, link, now, picking } = view;
  const { refusal, hint, odds } = screen.said;
  const { lesson, editor, trouble, winners, handOver, names, seat, review, demo } = store.status;
  const [atEnd, rule, said] = [store.step === store.last, store.newRule, remark(screen)];
  const pressing = (!screen.panel && said) || (link?.lost && alarm(link.lostWords()));
  // What was typed stays on screen, to be put right.
  if (lesson && isTyped(lesson) && !lesson.verdict) return [verdictBox(view, lesson), pressing];
  if (pressing) return pressing;
  if (view.may("reclaim")) return box("tt-tip", _("A bot is playing for you."));
  if (store.status.poll?.open && !demo) return lesson?.answering && verdictBox(view, lesson);
  if (refusal)
    return box(
      "tt-bad tt-refusal",
      html`<p><b>${_("Not allowed.")}</b> ${refusal.text} ${whyLink(view)}</p>`,
    );
  if (editor) return editorVerdict(editor);
  if (hint) {
    const details = panelButton(view, _("Details"), "hint", LINK);
    return box("tt-hint", html`<p><b>${hint.reasons[0]}</b> ${details}</p>`);
  }
  if (odds) {
    const endings = odds.endings.length > 0 && panelButton(view, _("Details"), "odds", LINK);
    return box("tt-odds", html`<p>${odds.text} ${endings}</p>`);
  }
  if (picking.offer?.text) return html`<p class="tt-preview">${picking.offer.text}</p>`;
  if (picking.offer?.move && !store.status.voting) {
    const help = _("Tap a raised card again to play it, or ✕ to put it back.");
    return html`<p class="tt-small">${help}</p>`;
  }
  if (demo) return demoFeedback(view, demo);
  if (review && !picking.zones.size)
    return [store.status.awaited && calledBack(view), reviewBox(view, review)];
  const verdict = lesson && verdictBox(view, lesson);
  if (verdict || trouble) return [verdict, trouble && alarm(trouble)];
  if (atEnd && winners) return ending(view);
  if (rule && !picking.picked.size) {
    const named = _("This is the rule “{title}”.", { title: rule.title });
    return box("tt-tip", html`<p><b>${named}</b> ${rule.text}</p>`);
  }
  if (atEnd && handOver && seat === "spectator") {
    return box(
      "tt-cover",
      _("Hand the screen to {name}. Everyone else, look away.", { name: names[handOver - 1] }),
    );
  }
  if (store.running || !now.done || handOver || (lesson && (lesson.verdict || !now.move.parent)))
    return "";
  return prompt(view);
}

/** @param {TableView} view */
function prompt(view) {
  const { store, screen, now, picking } = view;
  const atEnd = store.step === store.last;
  const branching = !atEnd && picking.zones.size > 0;
  const aside = branching
    ? _("Another move here starts a branch.")
    : screen.odds &&
      view.may("odds") &&
      picking.myTurn &&
      !picking.picked.size &&
      _("Pick a move to see its odds.");
  // A match deals on at once, so the round just ended is offered until the next move of one's own.
  const latest = store.line.findLast(
    ({ entry }) => entry.opens || entry.player === store.status.you,
  )?.entry;
  const ended = atEnd && latest?.opens && view.may("review");
  const review = ended && reviewButton(view, _("Review the last deal"), latest.id, "tt-link");
  return html`<p class="tt-prompt">${now.prompt} ${review}
    ${aside && html`<span class="tt-small">${aside}</span>`}</p>`;
}
