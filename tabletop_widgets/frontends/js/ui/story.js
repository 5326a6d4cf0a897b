/**
 * The game as a story. The turn on screen is told in numbered lines, which the board's arrows
 * match. Every other turn is one quiet row. Side lines and notes stand where they belong.
 */
/** @import { Move } from "../state/script.js" */
/** @import { TableView } from "./table.js" */
import { explainsAnswer, replayable } from "../lesson/exercise.js";
import { html, nothing, repeat } from "../view/html.js";
import { _ } from "../view/words.js";
import { panelButton } from "./navigation.js";
import { noteView } from "./note.js";
import { openNote } from "./panels/note-editor.js";
import { reviewTells } from "./review.js";
import { stepButton } from "./story-steps.js";

// A long game is listed in a window, which moves on by this many turns at a time.
const [TURNS_EITHER_SIDE, WINDOW_STRIDE] = [30, 20];

/**
 * Places in the line of moves.
 * @typedef {object} Outline
 * @property {number} recent The viewer's last move. From there on, rows say what came of a move.
 * @property {number} first The first move of the turn on screen, which may have choices in it.
 * @property {number} last
 * @property {boolean} dealing Whether the step on screen belongs to a set-up or a deal.
 */

/** @param {TableView} view */
export const whyLink = (view) => panelButton(view, _("Why?"), "why", { look: "tt-link" });

/** @param {...(string | false)} names */
const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * Whether a line is short enough for half the width. A Japanese letter is as wide as two.
 * @param {string} text
 */
const brief = (text) => text.replace(/[\u3000-\u9fff]/g, "..").length <= 44;

/** @param {Move | undefined} move */
const continuesTurn = (move) => Boolean(move && move.entry.lines[0] > 1);

/**
 * @param {TableView} view
 * @returns {Outline}
 */
function outlineOf({ store: { line, status, furthest }, now }) {
  const dealing = !now.move.entry.lines[now.within];
  let [first, last] = [now.index, now.index];
  while (!dealing && continuesTurn(line[first])) first -= 1;
  while (continuesTurn(line[last + 1]) && line[last + 1].first <= furthest) last += 1;
  const viewer = status.you || now.move.entry.player;
  const recent = line.findLastIndex(({ entry }, n) => n < first && entry.player === viewer);
  return { recent, first, last, dealing };
}

/**
 * The steps of a move that have been shown: its own, or those of the deal after it.
 * @param {TableView} view
 * @param {Move} move
 * @param {boolean} dealt
 */
function linesOf({ store }, { entry, frames, first }, dealt) {
  return entry.lines
    .map((number, n) => ({ number, step: first + n, frame: frames[n] }))
    .filter(({ number, step }) => !number === dealt && step <= Math.max(store.furthest, store.step))
    .map(({ number, step, frame }) => ({ number, step, text: store.script.read(frame).text }));
}

/**
 * What a review has called a move.
 * @param {TableView} view
 * @param {Move} move
 */
function markOf({ store }, { entry }) {
  const mark = store.status.review?.marks?.[entry.id];
  return mark && html` <b class="tt-mark">${mark.name}</b>`;
}

/**
 * A move's first line stands for its row.
 * @param {TableView} view
 * @param {Move} move
 * @param {boolean} dealt
 */
function toldInFull(view, move, dealt) {
  const { store, screen } = view;
  return linesOf(view, move, dealt).map(({ number, step, text }) => {
    const [heads, current] = [step === move.first, step === store.step];
    const look = classes(
      "tt-line",
      heads && "tt-turn",
      brief(text) && "tt-brief",
      store.endsRound(step) && "tt-result",
    );
    const why = current && !screen.said.refusal && whyLink(view);
    const line = html`<b class="tt-number">${number || ""}</b>
      <span>${text}${heads && markOf(view, move)} ${why}</span>`;
    return current
      ? html`<p class=${look} aria-current="step">${line}</p>`
      : stepButton(view, step, look, line);
  });
}

/**
 * @param {TableView} view
 * @param {"branch" | "review"} command
 * @param {Move} move
 * @param {string} label
 */
function sideButton(view, command, { entry: { id } }, label) {
  /** @param {MouseEvent} event A second click would land on the branch that has just been left. */
  const click = ({ detail }) => {
    if (detail > 1) return undefined;
    const alone = command === "branch" && (!view.may("branch") || view.link?.lost);
    return alone ? view.store.follow(id) : view.finish({ do: command, node: id });
  };
  return html`<button type="button" class="tt-branch" data-act=${command} data-arg=${id}
    @click=${click}>${label}</button>`;
}

/**
 * Who moved and what, which stands for the first line, and for a recent move the other lines.
 * @param {TableView} view
 * @param {Move} move
 * @param {boolean} recent
 */
function quietRow(view, move, recent) {
  const { you, names } = view.store.status;
  const { player, name, lines } = move.entry;
  const who = player && (player === you ? _("You") : names[player - 1]);
  const rest = recent ? linesOf(view, move, false).slice(1) : [];
  const sequel = rest.map(({ text }) => text).join(" ");
  const own = lines.filter(Boolean).length;
  const look = classes("tt-turn", !sequel && "tt-brief");
  return stepButton(view, own ? move.first + own - 1 : move.last, look, [
    who && html`<span class="tt-who">${who}</span> `,
    name,
    move.note && " ✎",
    markOf(view, move),
    sequel && html` <span class="tt-sequel">${sequel}</span>`,
  ]);
}

/**
 * Somebody who has written one note is likely to write more.
 * @param {TableView} view
 */
function noteLink(view) {
  if (!view.may("demo") || !view.store.annotated || view.screen.presenting) return false;
  const label = view.now.move.note ? _("Change the note") : _("Add a note");
  return html`<button type="button" class="tt-branch" data-act="write"
    @click=${() => openNote(view)}>${label}</button>`;
}

/**
 * @param {TableView} view
 * @param {Move} move
 * @param {number} index
 * @param {Outline} outline
 */
function passage(view, move, index, { recent, first, last, dealing }) {
  const { status, script, step, until } = view.store;
  const { entry, parent, frames, note } = move;
  const open = first <= index && index <= last;
  const here = move === view.now.move;
  // What is still to be played out is not given away.
  const unfolding = index === last && step < Math.min(until, view.store.last);
  const own =
    open && !(dealing && parent)
      ? toldInFull(view, move, false)
      : quietRow(view, move, recent <= index && index <= first);
  const others =
    status.lesson || status.demo ? [] : (parent?.children ?? []).filter((other) => other !== move);
  const round =
    (!parent || (entry.opens && (dealing || !unfolding))) &&
    !status.lesson &&
    !status.demo &&
    html`<p class="tt-round">${script.read(frames[frames.length - 1]).status}</p>`;
  const parts = [
    !parent && round,
    own,
    others.map((other) =>
      sideButton(view, "branch", other, _("or {move}", { move: other.entry.name })),
    ),
    entry.opens && round && view.may("review") && sideButton(view, "review", move, _("Review")),
    parent && round,
    here && dealing && toldInFull(view, move, true),
    open && !status.demo && noteView(note),
    here && noteLink(view),
  ];
  const look = classes(open && "tt-open", unfolding && "tt-unfolding");
  return html`<li data-key=${entry.id} class=${look || nothing}>${parts}</li>`;
}

/** @param {TableView} view */
function passages(view) {
  const { line, status } = view.store;
  const { index } = view.now;
  const outline = outlineOf(view);
  // An exercise's set-up is no news. In a vote or a demo, other turns distract or give things away.
  const alone = status.poll || status.demo;
  const earliest = alone ? outline.first : Number(Boolean(status.lesson && index));
  const latest = alone ? outline.last + 1 : line.length;
  const from = Math.max(earliest, index - (index % WINDOW_STRIDE) - TURNS_EITHER_SIDE);
  const to = Math.min(latest, from + 2 * TURNS_EITHER_SIDE + WINDOW_STRIDE);
  const onward =
    to < latest
      ? [stepButton(view, line[to].last, "tt-turn", _("Later…"))]
      : (status.lesson || alone ? [] : line[to - 1].children).map((next) =>
          sideButton(view, "branch", next, _("then {move}", { move: next.entry.name })),
        );
  return [
    from > earliest &&
      html`<li>${stepButton(view, line[from - 1].last, "tt-turn", _("Earlier…"))}</li>`,
    repeat(
      line.slice(from, to),
      ({ entry }) => entry.id,
      (move, n) => passage(view, move, from + n, outline),
    ),
    onward.length > 0 && html`<li>${onward}</li>`,
  ];
}

/** @param {TableView} view */
export function story(view) {
  const shown = !view.store.status.editor && replayable(view);
  const announced = shown && !explainsAnswer(view) && !reviewTells(view);
  // A screen reader is told only the new line. Its place is there even when empty, so that the
  // first is announced too.
  return html`<div class="tt-story">
    <p class="tt-annotation tt-description" aria-live="polite"
      aria-atomic="true">${announced && view.now.text}</p>
    ${shown && html`<ol class="tt-turns" aria-label=${_("Turns")}>${passages(view)}</ol>`}
  </div>`;
}

/** @type {WeakMap<Element, string>} */
const scrolledFor = new WeakMap();

/**
 * Scroll no further than brings the turn into sight, or failing that its line. While nothing
 * changes, the list stays where its reader has put it.
 * @param {HTMLElement} root
 */
export function keepLineInSight(root) {
  const list = root.querySelector(".tt-turns");
  const line = list?.querySelector("[aria-current]");
  if (!list || !(line instanceof HTMLElement)) return;
  const state = [root.dataset.step, list.clientHeight, list.scrollHeight].join();
  if (scrolledFor.get(list) === state) return;
  scrolledFor.set(list, state);
  const turn = /** @type {NodeListOf<HTMLElement>} */ (list.querySelectorAll(".tt-open"));
  let top = list.scrollTop;
  for (const part of [...turn, line]) {
    top = Math.max(top, part.offsetTop + part.offsetHeight - list.clientHeight);
    if (part === line || part.offsetHeight <= list.clientHeight)
      top = Math.min(top, part.offsetTop);
  }
  list.scrollTop = top;
}
