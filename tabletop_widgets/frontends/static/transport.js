/** Ways through a game: the buttons, the slider and the list of turns. */
/** @import { Move } from "./script.js" */
/** @import { TableView } from "./table.js" */
import { button, fill, html, icon, options } from "./dom.js";
import { ICONS } from "./header.js";
import { replayable } from "./lesson.js";
import { _ } from "./words.js";

const TURNS_EITHER_SIDE = 30;
const SPEEDS = Object.entries({ 0.5: "½×", 1: "1×", 2: "2×", 4: "4×" }).sort().map(([key, label]) => ({ key, label }));

/** @param {TableView} view */
export function transport(view) {
  const { store, screen } = view;
  const { lesson, editor } = store.status;
  if (editor || !replayable(view)) return "";
  const [start, end] = [store.step === 0, store.step === store.last];
  const full = screen.layout === "wide" && !lesson;
  /** @type {(path: string, action: Parameters<typeof button>[1], name: string, off?: boolean) => unknown} */
  const key = (path, action, name, off) => button(icon(path), action, { name, off, look: "tt-square" });
  return [
    full && key("M2 2h2v12H2zM14 2v12L5 8z", "first", _("First step"), start),
    full && key("M8 2v12L1 8zM15 2v12L8 8z", "turnBack", _("Previous turn"), start),
    key(ICONS.previous, "previous", _("Previous step"), start),
    store.running ? key("M3 2h4v12H3zM9 2h4v12H9z", "run", _("Pause")) : key("M3 1l12 7-12 7z", "run", _("Autoplay")),
    key(ICONS.next, "next", _("Next step"), end),
    full && key("M1 2v12l7-6zM8 2v12l7-6z", "turnOn", _("Next turn"), end),
    full && key("M12 2h2v12h-2zM2 2v12l9-6z", "last", _("Last step"), end),
    html`<input type="range" data-on="slide" aria-label="${_("Step")}" min="0" max="${store.last}">`,
    full && speedChooser(view),
    !lesson && screen.layout === "phone" && button(_("Turns"), "panel", { arg: "turns", open: screen.panel === "turns" }),
  ];
}

/** @param {TableView} view */
export function speedChooser({ store }) {
  return html`<select data-on="speed" aria-label="${_("Speed")}" title="${_("Speed")}">${options(SPEEDS, store.speed)}</select>`;
}

/**
 * @param {TableView} view
 * @param {number} from
 */
function turnRows(view, from) {
  const { line, status, script } = view.store;
  const to = Math.min(line.length, from + 2 * TURNS_EITHER_SIDE + 20);
  /** @type {(moves: Move[], label: (move: string) => string) => unknown} */
  const branches = (moves, label) =>
    moves.map(({ entry }) => html`<button type="button" class="tt-branch" data-act="branch" data-arg="${entry.id}">${label(entry.name)}</button>`);
  /** @type {(move: Move, label: unknown) => unknown} */
  const turn = ({ last }, label) => html`<button type="button" class="tt-turn" data-act="go" data-arg="${last}">${label}</button>`;
  const rows = line.slice(from, to).map((move) => {
    const { id, player, name, opens } = move.entry;
    const who = player && player === status.you ? _("You") : status.names[(player ?? 0) - 1];
    const others = move.parent?.children.filter((child) => child !== move) ?? [];
    const round = (opens || !move.parent) && html`<p class="tt-round">${script.read(move.frames[move.frames.length - 1]).status}</p>`;
    const mark = status.review?.marks?.[id];
    const review = opens && view.may("review") && html`<button type="button" class="tt-branch" data-act="review" data-arg="${id}">${_("Review")}</button>`;
    return html`<li data-key="${id}">${!move.parent && round}${turn(move, html`${who && html`<span class="tt-who">${who}</span> `}${name}${move.note && " ✎"}${mark && html` <b class="tt-mark">${mark.name}</b>`}`)}
      ${branches(others, (other) => _("or {move}", { move: other }))}${review}${move.parent && round}</li>`;
  });
  const onward = to === line.length ? branches(line[to - 1].children, (move) => _("then {move}", { move })) : turn(line[to], _("Later…"));
  return [from > 0 && html`<li>${turn(line[from - 1], _("Earlier…"))}</li>`, rows, html`<li>${onward}</li>`];
}

/** A window on the line, so that a long game costs no more than a short one. */
export class TurnList {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.listed = this.marked = "";
    /** @type {Element | null} */
    this.current = null;
    this.sizes = new ResizeObserver(() => this.reveal());
    this.sizes.observe(element);
  }

  /**
   * The list stays as it is from step to step, and only its mark moves.
   * @param {TableView} view
   */
  show(view) {
    const [{ store, now, screen }, list] = [view, this.element];
    const from = Math.max(0, Math.floor(now.index / 20) * 20 - TURNS_EITHER_SIDE);
    const listed = [store.number, store.line.at(-1)?.entry.id, from, screen.panel === "turns"].join();
    if (listed !== this.listed) fill(list, !store.status.lesson && !store.status.editor && turnRows(view, from));
    const unfolding = store.step < Math.min(store.until, store.last);
    const marked = [listed, now.move.entry.id, unfolding].join();
    if (marked === this.marked) return;
    Object.assign(this, { listed, marked });
    this.current?.removeAttribute("aria-current");
    this.current?.parentElement?.classList.remove("tt-unfolding");
    const current = (this.current = list.querySelector(`[data-key="${now.move.entry.id}"] > .tt-turn`));
    if (!(current instanceof HTMLElement)) return;
    current.setAttribute("aria-current", "step");
    // Moves that are still being played out are not given away.
    current.parentElement?.classList.toggle("tt-unfolding", unfolding);
    requestAnimationFrame(() => this.reveal());
  }

  /** Bring the marked turn into sight. The list turns a page, as scrolling by a row would shift it at every move. */
  reveal() {
    const { current, element: list } = this;
    if (!(current instanceof HTMLElement)) return;
    const [top, spare] = [current.offsetTop, list.clientHeight - current.offsetHeight];
    if (top < list.scrollTop) list.scrollTop = top - 0.75 * spare;
    else if (top > list.scrollTop + spare) list.scrollTop = top - 0.25 * spare;
  }

  close() {
    this.sizes.disconnect();
  }
}
