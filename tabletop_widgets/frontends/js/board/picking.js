/** Choosing pieces on the board, by tapping, by dragging or with the keyboard. */
/** @import { Look, Spot } from "./board.js" */
/** @import { Piece } from "../state/script.js" */
/** @import { TableView } from "../ui/table.js" */
import { answerLooks, answerWith } from "../lesson/question.js";

// In pixels: less is a tap with a shaky finger, and a card let go nearer than the second goes back.
const [DRAG_STARTS, DRAG_PLAYS] = [8, 40];

/** @param {string} pick */
const zoneOf = (pick) => pick.split(":")[0];

export class Picking {
  /** @param {TableView} view */
  constructor(view) {
    this.view = view;
    /** @type {Map<string, string>} What each selected piece stands for, by its key. */
    this.picked = new Map();
    /** @type {Set<string>} The keys of the pieces last played, which a refusal marks. */
    this.played = new Set();
    this.dragged = false;
  }

  /** @param {MouseEvent} event */
  onClick = ({ target }) => {
    const spot = this.spotAt(target);
    if (this.dragged) this.dragged = false;
    else if (spot) this.tap(spot.piece, true);
    else if (this.picked.size) this.drop();
    else if (this.zones.size) this.view.show({ said: { own: () => this.view.now.prompt } });
  };

  /** @param {PointerEvent} event */
  onPointerDown = (event) => this.grab(event);

  /** @param {TouchEvent} event A finger on a card drags it. Anywhere else, it scrolls the page. */
  onTouchMove = (event) => this.draggable(event.target) && event.preventDefault();

  get picks() {
    return [...this.picked.values()];
  }

  get offer() {
    const { now, screen } = this.view;
    return this.picked.size
      ? (now.move.offers?.[this.picks.sort().join("|")] ?? screen.offer)
      : undefined;
  }

  /** Whether the next move is this viewer's to make. Otherwise they can at most talk. */
  get myTurn() {
    const [{ seat }, { toMove }] = [this.view.store.status, this.view.now.move.entry];
    return toMove !== null && (seat === "all" || seat === toMove);
  }

  /** How many pieces of each zone may be picked now. */
  get zones() {
    const { store, now } = this.view;
    const { lesson, handOver, demo } = store.status;
    const playable =
      this.view.may("play") && !store.running && !handOver && lesson?.playable !== false;
    // An exported demo has replies only for its questions.
    const inDemo = this.myTurn && (demo?.kind === "live" || now.move.offers);
    const here = demo
      ? inDemo
      : store.step === store.last || (this.view.may("branch") && this.myTurn);
    return new Map(playable && here ? Object.entries(now.picks) : []);
  }

  /** The picks that make the move which a hint on screen suggests. */
  get hinted() {
    const { now, screen } = this.view;
    const best = screen.said.hint?.ranking[0]?.move;
    const offers = best ? Object.entries(now.move.offers ?? {}) : [];
    return offers.find(([, { move }]) => move === best)?.[0].split("|") ?? [];
  }

  /** @returns {(piece: Piece) => Look} */
  looks() {
    const { store, screen } = this.view;
    if (store.status.lesson?.answering) return answerLooks(this.view);
    const [{ zones, hinted }, { refusal }] = [this, screen.said];
    return ({ key, pick }) => {
      const picked = this.picked.has(key);
      const concerned =
        refusal &&
        (this.played.has(key) || (pick && refusal.about.some((start) => pick.startsWith(start))));
      const pickable = Boolean(pick && (store.status.editor || zones.has(zoneOf(pick))));
      // Of several like cards, only as many are marked as the move takes.
      const suggested = hinted.includes(pick) && hinted.splice(hinted.indexOf(pick), 1);
      return { picked, pickable, mark: concerned ? "tt-concerned" : suggested ? "tt-hinted" : "" };
    };
  }

  /**
   * The piece here, if it may be picked.
   * @param {EventTarget | null} target
   */
  spotAt(target) {
    const element = target instanceof Element && target.closest("[role=button]");
    return [...this.view.board.spots.values()].find((spot) => spot.element === element);
  }

  clear() {
    this.picked.clear();
    this.played.clear();
  }

  drop() {
    this.clear();
    this.view.show({ offer: undefined, said: {} });
  }

  /** @param {Piece} piece */
  add({ key, pick }) {
    const rivals = [...this.picked].filter(
      ([other, what]) => other !== key && zoneOf(what) === zoneOf(pick),
    );
    if (rivals.length >= (this.zones.get(zoneOf(pick)) ?? Infinity))
      this.picked.delete(rivals[0][0]);
    this.picked.set(key, pick);
  }

  /**
   * @param {Piece} piece
   * @param {boolean} pointed A second tap plays a legal selection. A second Enter only lets go.
   */
  tap(piece, pointed) {
    const { view } = this;
    if (view.store.status.lesson?.answering) return answerWith(view, piece.pick);
    if (this.picked.has(piece.key) && pointed && this.offer?.move) return this.play();
    if (!this.picked.delete(piece.key)) this.add(piece);
    return this.changed();
  }

  /** What is refused goes back, so that the next tap starts afresh. */
  async play() {
    const keys = [...this.picked.keys()];
    const { refusal } = await this.view.change({ do: "play", picks: this.picks });
    if (!refusal) return;
    this.clear();
    this.played = new Set(keys);
    this.view.show({});
  }

  async changed() {
    const { view, picks } = this;
    const editing = view.store.status.editor;
    if (editing && picks.length === 2) {
      this.clear();
      view.ask({ do: "rearrange", piece: picks[0], target: picks[1] });
    }
    this.played.clear();
    view.show({ offer: undefined, said: {} });
    if (editing || !picks.length || !view.link) return;
    const { place } = view.shown;
    const current = () => place === view.shown.place && String(picks) === String(this.picks);
    const { offer } = this.offer
      ? {}
      : await view.link.ask(view.placed({ do: "pick", picks }), { quiet: true });
    if (offer && current()) view.show({ offer });
    if (!view.screen.odds || !view.may("odds") || !current() || !this.offer?.move) return;
    const { odds, error } = await view.link.ask(view.placed({ do: "odds", picks }), {
      quiet: true,
    });
    if (view.screen.odds && current()) view.show({ said: { odds, error } });
  }

  /** @param {EventTarget | null} target */
  draggable(target) {
    const spot = this.spotAt(target);
    const { editor, lesson } = this.view.store.status;
    return spot && !lesson?.answering && (editor || zoneOf(spot.piece.pick) === "hand")
      ? spot
      : undefined;
  }

  /** @param {PointerEvent} start */
  grab(start) {
    this.dragged = false;
    const spot = start.button === 0 && this.draggable(start.target);
    if (!spot) return;
    const unit = /** @type {SVGSVGElement} */ (spot.element.ownerSVGElement).getScreenCTM()?.a ?? 1;
    const along = [...this.view.board.spots.values()].filter(
      (other) =>
        other === spot ||
        (this.picked.has(other.piece.key) && other.piece.pick === spot.piece.pick),
    );
    const stop = new AbortController();
    /** @param {PointerEvent} event */
    const follow = ({ type, clientX, clientY }) => {
      const [dx, dy] = [clientX - start.clientX, clientY - start.clientY];
      const moving = type === "pointermove";
      this.dragged ||= Math.hypot(dx, dy) > DRAG_STARTS;
      const under = moving
        ? []
        : /** @type {Document} */ (spot.element.getRootNode()).elementsFromPoint(clientX, clientY);
      for (const { element } of along)
        element.style.translate = moving && this.dragged ? `${dx / unit}px ${dy / unit}px` : "";
      if (moving) return;
      stop.abort();
      const target = under
        .map((element) => this.spotAt(element))
        .find((other) => other && !along.some(({ element }) => element === other.element));
      if (type === "pointerup" && Math.hypot(dx, dy) > DRAG_PLAYS) this.letGo(spot, target);
    };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
      window.addEventListener(type, follow, { signal: stop.signal });
    }
  }

  /**
   * @param {Spot} spot
   * @param {Spot} [target]
   */
  letGo({ piece }, target) {
    const editing = this.view.store.status.editor;
    const onItsOwnKind = target && zoneOf(target.piece.pick) === zoneOf(piece.pick);
    if (editing) this.clear();
    // Other cards that were picked come along only if they are its equals.
    for (const [key, pick] of this.picked)
      if (zoneOf(pick) === "hand" && pick !== piece.pick) this.picked.delete(key);
    this.add(piece);
    if (target && (editing || !onItsOwnKind)) this.add(target.piece);
    const complete = [...this.zones.keys()].every((zone) =>
      this.picks.some((pick) => zoneOf(pick) === zone),
    );
    if (editing || onItsOwnKind || !complete) return this.changed();
    this.view.show({});
    return this.play();
  }
}
