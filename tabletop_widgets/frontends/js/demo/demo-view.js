/** What a demo shows beside the board, and its buttons. */
/** @import { Demo, Poll } from "../link/wire.js" */
/** @import { TableView } from "../ui/table.js" */
import { turnout, voteBar } from "../room/poll.js";
import { noteView } from "../ui/note.js";
import { button } from "../view/button.js";
import { html } from "../view/html.js";
import { box } from "../view/notice.js";
import { _ } from "../view/words.js";
import { backToScript, goOn, isAsking, isAstray, scriptOf, showAnswer } from "./going-on.js";

// A longer note gets smaller type. A Japanese letter is as wide as two.
const LONG_NOTE = 240;

/** @param {TableView} view */
export function demoNote({ now }) {
  const note = now.done ? now.move.note : undefined;
  const long = Number(note?.text.replace(/[\u3000-\u9fff]/g, "..").length) > LONG_NOTE;
  const words = noteView(note);
  const look = long ? "tt-lecture tt-lengthy" : "tt-lecture";
  return words && html`<div class=${look}>${words}</div>`;
}

/**
 * How far the demo has come.
 * @param {TableView} view
 * @param {Demo} demo
 */
export function demoProgress({ store }, { kind }) {
  if (kind === "following") return "";
  if (isAstray(store)) return _("Trying another move");
  const notes = scriptOf(store).filter(({ note }) => note);
  const number = notes.filter((move) => move.last <= store.step).length;
  return number > 0 && _("Note {number} of {count}", { number, count: notes.length });
}

/**
 * It stands in the header, since the note beside the board may already ask the next question.
 * @param {TableView} view
 * @param {Demo} demo
 */
export function rightAnswer({ now: { move } }, { found }) {
  const answered = move.entry.id === found && move.parent?.note?.ask;
  return (
    answered && html`<b class="tt-right-answer" role="status">✓ ${_("That was the move!")}</b>`
  );
}

/**
 * @param {TableView} view
 * @param {Demo} demo
 */
export function demoFeedback(view, { kind, last }) {
  const { store, now, screen, picking } = view;
  if (kind === "following") return "";
  if (screen.pen) return box("tt-tip", _("Tap to circle something, or drag to draw an arrow."));
  if (screen.warned) return box("tt-tip", _("Press again to see the answer."));
  // A question that ends the demo has no answer to differ from.
  const open = now.move.parent?.entry.id === last;
  if (isAstray(store) && store.step === store.last && !now.move.note && !open)
    return box("tt-tip", _("That is allowed, but the demo goes another way."));
  const playable = isAsking(store) && picking.zones.size > 0 && !store.status.poll;
  return playable && html`<p class="tt-prompt">${_("Make the move on the table.")}</p>`;
}

/**
 * A click on a bar plays its move.
 * @param {TableView} view
 * @param {Poll} poll
 */
export function demoVotes(view, poll) {
  if (!isAsking(view.store)) return "";
  const { bars, voted } = poll;
  const rows = bars.map((bar) =>
    voteBar(bar, voted, () => view.change({ do: "play", move: bar.key })),
  );
  const how = voted > 0 && _("Click a choice to play it out.");
  return html`<p class="tt-small">${turnout(poll)} ${how}</p>${rows}`;
}

/**
 * @param {TableView} view
 * @param {Demo} demo
 * @param {() => unknown} moveButtons
 */
export function demoButtons(view, { kind, phones }, moveButtons) {
  const { store, picking } = view;
  if (kind === "following") return [];
  if (picking.picked.size) return moveButtons();
  const [astray, atEnd, main] = [isAstray(store), store.step === store.last, "tt-main"];
  const moves = picking.zones.size > 0 && (astray || isAsking(store)) && moveButtons();
  const next = button(_("Next"), () => goOn(view), { act: "next", look: main, repeats: true });
  const again = button(_("Start again"), () => store.go(store.line[0].last), { act: "again" });
  if (astray) {
    const options = { act: "script", look: atEnd ? main : "" };
    return [
      !atEnd && next,
      button(_("Back to the demo"), () => backToScript(view), options),
      moves,
    ];
  }
  if (isAsking(store)) {
    const vote = () => view.change({ do: "phones", vote: true });
    const askable = phones && picking.myTurn && !store.status.poll?.open;
    return [
      atEnd ? again : button(_("Show the answer"), () => showAnswer(view), { act: "reveal" }),
      moves,
      askable && button(_("Ask the phones"), vote, { act: "askPhones", look: main }),
    ];
  }
  return atEnd ? again : next;
}

/**
 * @param {TableView} view
 * @param {Demo} demo
 */
export function phonesSwitch(view, { phones }) {
  const pressed = phones === "following";
  const flip = () => view.change({ do: "phones", follow: !pressed });
  return phones && button(_("Phones follow"), flip, { act: "phones", pressed, look: "tt-switch" });
}
