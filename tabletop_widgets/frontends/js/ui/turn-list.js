/** The list of turns, with its branches. */
/** @import { Move } from "../state/script.js" */
/** @import { TableView } from "./table.js" */
import { html, nothing, repeat } from "../view/html.js";
import { _ } from "../view/words.js";

// A long game is listed in a window, which moves on by this many turns at a time.
const [TURNS_EITHER_SIDE, WINDOW_STRIDE] = [30, 20];

/**
 * The arrow keys go from turn to turn, so Tab passes these by.
 * @param {TableView} view
 * @param {Move} move
 * @param {unknown} label
 */
function turnButton(view, move, label) {
  const go = () => {
    view.screen.panel = "";
    view.store.go(move.last);
  };
  return html`<button type="button" tabindex="-1" class="tt-turn" data-act="go" data-arg=${move.last}
    aria-current=${move === view.now.move ? "step" : nothing} @click=${go}>${label}</button>`;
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
 * @param {TableView} view
 * @param {Move} move
 */
function turnRow(view, move) {
  const { status, script, step, until, last } = view.store;
  const { entry, parent, frames, note } = move;
  const { id, player, name, opens } = entry;
  const who = player && player === status.you ? _("You") : status.names[(player ?? 0) - 1];
  const mark = status.review?.marks?.[id];
  const label = [
    who && html`<span class="tt-who">${who}</span> `,
    name,
    note && " ✎",
    mark && html` <b class="tt-mark">${mark.name}</b>`,
  ];
  const others = (parent?.children ?? []).filter((other) => other !== move);
  const round =
    (opens || !parent) &&
    html`<p class="tt-round">${script.read(frames[frames.length - 1]).status}</p>`;
  // The moves after it are still to be played out, and are not given away.
  const unfolding = move === view.now.move && step < Math.min(until, last);
  const parts = [
    !parent && round,
    turnButton(view, move, label),
    others.map((other) =>
      sideButton(view, "branch", other, _("or {move}", { move: other.entry.name })),
    ),
    opens && view.may("review") && sideButton(view, "review", move, _("Review")),
    parent && round,
  ];
  return html`<li data-key=${id} class=${unfolding && "tt-unfolding"}>${parts}</li>`;
}

/** @param {TableView} view */
export function turnList(view) {
  const { line, status } = view.store;
  if (status.lesson || status.editor) return "";
  const from = Math.max(0, view.now.index - (view.now.index % WINDOW_STRIDE) - TURNS_EITHER_SIDE);
  const to = Math.min(line.length, from + 2 * TURNS_EITHER_SIDE + WINDOW_STRIDE);
  const onward =
    to < line.length
      ? turnButton(view, line[to], _("Later…"))
      : line[to - 1].children.map((next) =>
          sideButton(view, "branch", next, _("then {move}", { move: next.entry.name })),
        );
  return [
    from > 0 && html`<li>${turnButton(view, line[from - 1], _("Earlier…"))}</li>`,
    repeat(
      line.slice(from, to),
      ({ entry }) => entry.id,
      (move) => turnRow(view, move),
    ),
    html`<li>${onward}</li>`,
  ];
}

/**
 * The list turns a page at a time, as scrolling by a row would shift it at every move.
 * @param {HTMLElement} root
 */
export function keepTurnInSight(root) {
  const list = root.querySelector(".tt-turns");
  const turn = list?.querySelector("[aria-current]");
  if (!list || !(turn instanceof HTMLElement)) return;
  const [below, spare] = [turn.offsetTop - list.scrollTop, list.clientHeight - turn.offsetHeight];
  if (below < 0 || below > spare)
    list.scrollTop = turn.offsetTop - (below < 0 ? 0.75 : 0.25) * spare;
}
