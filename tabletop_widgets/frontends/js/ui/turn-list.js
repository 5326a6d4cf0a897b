/** The list of turns, with its branches. */
/** @import { Move } from "../state/script.js" */
/** @import { TableView } from "./table.js" */
import { fill, html } from "./dom.js";
import { _ } from "../view/words.js";

const TURNS_EITHER_SIDE = 30;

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
  // The arrow keys go from turn to turn, so Tab passes them by.
  /** @type {(move: Move, label: unknown) => unknown} */
  const turn = ({ last }, label) => html`<button type="button" tabindex="-1" class="tt-turn" data-act="go" data-arg="${last}">${label}</button>`;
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

/**
 * A window on the line, so that a long game costs no more than a short one.
 * A marker lies under the current turn: restyling a row would have all the rows painted again.
 */
export class TurnList {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.marker = /** @type {HTMLElement} */ (element.firstElementChild);
    this.list = /** @type {HTMLElement} */ (element.lastElementChild);
    this.listed = this.marked = "";
    /** @type {Map<number, {turn: HTMLElement, top: number, height: number}>} By move. Measuring at each step would force a layout. */
    this.rows = new Map();
    this.current = this.rows.get(0);
    this.height = this.step = 0;
    this.window = { top: 0, height: 0 };
    element.addEventListener("scroll", () => (this.window.top = element.scrollTop));
    this.sizes = new ResizeObserver(() => this.measure());
    this.sizes.observe(element);
  }

  /** @param {TableView} view */
  show(view) {
    const { store, now, screen } = view;
    const from = Math.max(0, Math.floor(now.index / 20) * 20 - TURNS_EITHER_SIDE);
    const listed = [store.number, store.line.at(-1)?.entry.id, from, screen.panel === "turns"].join();
    const unfolding = store.step < Math.min(store.until, store.last);
    const marked = [listed, now.move.entry.id, unfolding].join();
    const stepped = store.step !== this.step && !store.running;
    this.step = store.step;
    // A step within a turn still brings back a list that has been scrolled away.
    if (marked === this.marked) return stepped ? this.mark() : undefined;
    this.current?.turn.removeAttribute("aria-current");
    this.current?.turn.parentElement?.classList.remove("tt-unfolding");
    if (listed !== this.listed && fill(this.list, !store.status.lesson && !store.status.editor && turnRows(view, from))) this.findRows();
    Object.assign(this, { listed, marked, current: this.rows.get(now.move.entry.id) });
    this.current?.turn.setAttribute("aria-current", "step");
    // Moves that are still being played out are not given away.
    if (unfolding) this.current?.turn.parentElement?.classList.add("tt-unfolding");
    this.mark();
  }

  findRows() {
    const turns = /** @type {HTMLElement[]} */ ([...this.list.querySelectorAll("[data-key] > .tt-turn")]);
    this.rows = new Map(turns.map((turn) => [Number(turn.parentElement?.dataset.key), { turn, top: 0, height: 0 }]));
    // Watching afresh brings a call once the new rows are laid out, and before they are painted.
    this.sizes.unobserve(this.list);
    this.sizes.observe(this.list);
  }

  measure() {
    for (const row of this.rows.values()) Object.assign(row, { top: row.turn.offsetTop, height: row.turn.offsetHeight });
    this.window = { top: this.element.scrollTop, height: this.element.clientHeight };
    this.mark();
  }

  /** The list turns a page to keep the marker in sight, as scrolling by a row would shift it at every move. */
  mark() {
    const [{ top = 0, height = 0 } = {}, { element, marker, window: seen }] = [this.current, this];
    marker.style.transform = `translateY(${top}px)`;
    if (height !== this.height) marker.style.height = `${(this.height = height)}px`;
    const spare = seen.height - height;
    if (!height || (top >= seen.top && top <= seen.top + spare)) return;
    element.scrollTop = top - (top < seen.top ? 0.75 : 0.25) * spare;
    seen.top = element.scrollTop;
  }

  close() {
    this.sizes.disconnect();
  }
}
