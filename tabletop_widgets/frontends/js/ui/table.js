/** One view of a table: the same in a notebook and in an exported page. It knows no game. */
/** @import { Answerer, Panel, Screen } from "../state/screen.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Command, Reply, Unplaced } from "../link/wire.js" */
import { Board } from "../board/board.js";
import { saveFile } from "../link/bytes.js";
import { listen } from "./clicks.js";
import { addStyle, fill, widgetRoot } from "./dom.js";
import { header } from "./header.js";
import { task } from "../lesson/exercise.js";
import { openPanel } from "./panels/panel.js";
import { Picking } from "../board/picking.js";
import { pollBars } from "../room/poll.js";
import { actions, annotation, feedback, isTold } from "./side.js";
import { transport } from "./playback.js";
import { TurnList } from "./turn-list.js";
import { _, speak } from "../view/words.js";

const PHONE_PX = 600;
const UPRIGHT_PX = 860;
const RESTING_MS = 60;
const SKELETON = `<div class="tt-frame"><div class="tt-header"></div>
  <div class="tt-stage"><div class="tt-board" role="group"></div><p class="tt-description"></p></div>
  <div class="tt-column"><div><div class="tt-side"><div class="tt-task"></div><div class="tt-words"></div><div class="tt-feedback" role="status"></div><div class="tt-poll"></div></div>
  <div class="tt-actions"></div><div class="tt-turns"><i class="tt-marker"></i><ol></ol></div></div></div>
  <div class="tt-controls"></div><div class="tt-panel"></div></div>`;

/** @type {Record<string, (view: TableView) => unknown>} */
const OF_THE_STEP = { task, words: annotation, feedback, actions, panel: openPanel };
/** @type {typeof OF_THE_STEP} */
const SECTIONS = { ...OF_THE_STEP, header, controls: transport, poll: ({ store }) => store.status.poll && pollBars(store.status.poll) };

export class TableView {
  /**
   * @param {HTMLElement} parent
   * @param {Store} store
   * @param {Answerer} [link] Absent in an exported game.
   */
  constructor(parent, store, link) {
    this.store = store;
    this.link = link;
    this.now = store.now;
    /** @type {Screen} */
    this.screen = {
      said: {}, panel: "", subject: { node: 0, name: "", note: "", rules: [] }, search: "", choices: [], comparison: "",
      kept: [], answers: {}, part: 0, layout: "wide", presenting: false, odds: false, tab: "class", asking: "",
    };
    this.shown = { place: "", game: store.status.game, head: store.status.head, caption: store.status.caption };
    /** @type {Record<string, HTMLElement>} */
    this.parts = {};
    /** @type {HTMLInputElement | null} */
    this.slider = null;
    this.sentence = "";
    /** @type {unknown[]} */
    this.framed = [];
    this.resting = 0;
    this.busy = false;
    this.thought = "";
    this.root = widgetRoot(parent);
    this.root.classList.add("tt-table");
    this.root.innerHTML = SKELETON;
    this.board = new Board(this.part("board"));
    this.picking = new Picking(this);
    this.turnList = new TurnList(this.part("turns"));
    listen(this);
    this.redraw = () => this.render();
    store.views.add(this.redraw);
    this.sizes = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    this.sizes.observe(this.root);
    this.render();
  }

  close() {
    this.store.views.delete(this.redraw);
    this.sizes.disconnect();
    this.turnList.close();
    clearTimeout(this.resting);
  }

  /** @param {string} name */
  part(name) {
    return (this.parts[name] ??= /** @type {HTMLElement} */ (this.root.querySelector(`.tt-${name}`)));
  }

  /** @param {Command["do"]} command */
  may(command) {
    return this.store.status.may.includes(command);
  }

  /** @param {Partial<Screen>} changes */
  show(changes) {
    Object.assign(this.screen, changes);
    this.framed = [];
    this.render();
  }

  /**
   * A panel is about the move that it was opened on, so the table stops there.
   * @param {Panel} panel
   */
  open(panel) {
    const { store, screen, now } = this;
    if (panel && store.running) store.go(store.step);
    const { entry, note } = now.move;
    const rules = screen.said.refusal ? [screen.said.refusal.rule] : now.rules;
    const subject = { node: entry.id, name: entry.name, note, rules };
    this.show({ panel, subject, comparison: "", search: "", said: { ...screen.said, error: "", notice: "", own: undefined } });
    // A keyboard on the screen would cover the rules that somebody has come to read.
    const fields = matchMedia("(pointer: coarse)").matches ? "textarea:not([readonly])" : "textarea:not([readonly]), input[type=search], [data-enter=sayWho]";
    const first = this.part("panel").querySelector(fields) ?? this.part("panel").querySelector("h3");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  /** @param {boolean} presenting */
  present(presenting) {
    // Where full screen is refused, the top layer still lifts the table clear of the notebook.
    const { root } = this;
    const lift = () => Object.assign(root, { popover: "manual" }).showPopover?.();
    root.removeAttribute("popover");
    if (presenting) (root.requestFullscreen?.() ?? Promise.reject()).catch(lift);
    else if (root.matches(":fullscreen")) document.exitFullscreen();
    this.show({ presenting });
  }

  fit() {
    const { clientWidth: width, clientHeight: height } = this.root;
    if (!width) return;
    addStyle(this.root);
    const tall = height > 1.2 * width;
    const layout = width < PHONE_PX || tall ? "phone" : width < UPRIGHT_PX ? "upright" : "wide";
    if (layout !== this.screen.layout) this.show({ layout });
    if (layout !== "wide" && !this.now.hasNarrow) this.link?.ask({ do: "narrow" }, { quiet: true });
  }

  async lookForKeptGames() {
    if (!this.may("kept") || !this.link) return;
    const { resume } = await this.link.ask({ do: "kept" }, { quiet: true });
    if (resume) this.show({ resume });
  }

  /**
   * A command, with the game and the move that are on screen.
   * @param {Unplaced} command
   */
  placed(command) {
    const { game, head } = this.store.status;
    return /** @type {Command} */ ({ game, head, node: this.now.move.entry.id, ...command });
  }

  /**
   * Send a command, and show its reply.
   * @param {Unplaced} command
   * @returns {Promise<Reply>}
   */
  async ask(command) {
    if (!this.link || this.link.gone) return this.needsKernel();
    const { place } = this.shown;
    const reply = await this.link.ask(this.placed(command));
    const { download, form, making, choices, comparison, kept, refusal, hint, notice, error, confirm } = reply;
    if (error === "") return this.needsKernel();
    if (download) saveFile(download);
    if (form) this.show({ form });
    if (making) this.show({ making });
    if (choices) this.show({ choices });
    if (kept) this.show({ kept });
    if (comparison) this.show({ comparison, said: {} });
    if (notice || error || confirm || (place === this.shown.place && (refusal || hint))) this.show({ said: reply });
    return reply;
  }

  /** @returns {Reply} */
  needsKernel() {
    this.show({ said: { own: () => _("That needs the kernel. Run the cell again, and the table will offer to continue.") } });
    return { error: "" };
  }

  /**
   * Send a command that changes the game, unless one is still on its way.
   * @param {Unplaced} command
   * @returns {Promise<Reply>}
   */
  async change(command) {
    if (this.busy) return { error: "" };
    this.busy = true;
    this.root.ariaBusy = "true";
    try {
      const reply = await this.ask(command);
      await this.link?.catchingUp;
      return reply;
    } finally {
      this.busy = false;
      this.root.ariaBusy = null;
    }
  }

  /**
   * Send a panel's command, and close the panel if that works.
   * @param {Unplaced} command
   */
  async finish(command) {
    const { error, confirm, notice } = await this.change(command);
    if (error === undefined) this.show({ panel: confirm ? "edit" : "", said: { confirm, notice } });
  }

  /** Forget what belonged to the step before. */
  settle() {
    const { store, screen, shown, now } = this;
    const { game, seat, head, caption, lesson } = store.status;
    const place = [game, seat, now.move.entry.id, now.within, lesson?.verdict].join();
    if (place === shown.place) return;
    if (shown.place && (head !== shown.head || game !== shown.game)) screen.resume = undefined;
    if (game !== shown.game) Object.assign(screen, { answers: {}, part: 0 });
    // A teacher has moved the class on, and a panel would hide that.
    if (caption !== shown.caption) screen.panel = "";
    if (["compare", "why", "hint", "odds"].includes(screen.panel)) screen.panel = "";
    Object.assign(shown, { place, game, head, caption });
    Object.assign(screen, { offer: undefined, said: {} });
    this.picking.clear();
  }

  drawBoard() {
    const { board, screen, store, picking } = this;
    const upright = screen.layout !== "wide" && this.now.hasNarrow;
    const { opening, pieces } = this.now.picture(upright);
    const marks = (screen.said.odds ?? picking.offer)?.marks?.[Number(upright)]?.map((index) => store.script.piece(index)) ?? [];
    board.show(opening, marks.length ? [...pieces, ...marks] : pieces, Math.min(480, 700 / store.speed));
  }

  /** Bring the table's frame up to date. False if nothing that it, the header or the controls show has changed. */
  reframe() {
    const { root, screen, store, now, framed } = this;
    this.framed = [store.status, store.about, store.line, store.running, store.speed, store.step === 0, store.step === store.last, now.status, screen.panel, screen.resume];
    if (this.framed.every((value, n) => value === framed[n])) return false;
    const { editor, lesson } = store.status;
    const modes = { presenting: screen.presenting, editing: editor, exercise: lesson, reviewing: store.status.review, voting: store.status.poll, listing: screen.panel === "turns" };
    for (const [mode, on] of Object.entries(modes)) root.classList.toggle(`tt-${mode}`, Boolean(on));
    const label = _("{game} table", { game: store.about.title });
    if (root.dataset.layout !== screen.layout) root.dataset.layout = screen.layout;
    if (root.ariaLabel !== label || root.lang !== store.about.language) {
      Object.assign(root, { ariaLabel: label, lang: store.about.language });
      this.part("board").ariaLabel = _("The board");
      this.turnList.list.ariaLabel = _("Turns");
    }
    return true;
  }

  render() {
    const { root, store } = this;
    const focused = root.matches(":focus-within");
    speak(store.about.words);
    this.now = store.now;
    this.settle();
    const reframed = this.reframe();
    root.dataset.step = String(store.step);
    this.drawBoard();
    if (reframed || this.board.marked) this.board.dress(this.picking.looks());
    const refilled = Object.keys(reframed ? SECTIONS : OF_THE_STEP).filter((name) => fill(this.part(name), SECTIONS[name](this)));
    // A browser's translator replaces text nodes, so none is held on to.
    const [place, sentence] = [this.part("words").querySelector(".tt-annotation"), isTold(this) ? this.now.text : ""];
    if (place && (sentence !== this.sentence || !place.firstChild)) place.textContent = this.sentence = sentence;
    if (refilled.includes("panel")) {
      const covered = Boolean(this.part("panel").querySelector(".tt-sheet"));
      for (const name of ["stage", "column", "controls"]) this.part(name).toggleAttribute("inert", covered);
    }
    if (refilled.includes("controls")) this.slider = this.part("controls").querySelector("input");
    // Far from the words, the slider's few pixels would have all that lies between drawn again. It follows a lone step at rest.
    if (reframed || this.resting) this.slide();
    this.turnList.show(this);
    this.think();
    clearTimeout(this.resting);
    this.resting = window.setTimeout(() => this.rest(), RESTING_MS);
    if (focused) this.keepFocus();
  }

  slide() {
    if (this.slider) this.slider.valueAsNumber = this.store.step;
  }

  /** If what had focus is gone, the next key must still not reach the notebook. */
  keepFocus() {
    const { root } = this;
    if (!root.matches(":focus-within") || (this.screen.panel && root.querySelector("[inert] :focus"))) root.focus({ preventScroll: true });
  }

  /** Each piece of a review that arrives asks for the next. */
  async think() {
    const { review, game } = this.store.status;
    const piece = `${game}/${review?.progress}`;
    if (!review?.progress || piece === this.thought || !this.may("think")) return;
    this.thought = piece;
    const reply = await this.link?.ask(this.placed({ do: "think" }), { quiet: true });
    if (reply?.error) this.show({ said: reply });
  }

  /** What nobody is looking for can wait until the step is on screen. */
  rest() {
    const { store, screen } = this;
    this.resting = 0;
    this.slide();
    const focused = this.root.matches(":focus-within");
    this.board.dress(this.picking.looks());
    if (focused) this.keepFocus();
    fill(this.part("description"), this.now.description());
    this.board.prepare(store.at(Math.min(store.step + 1, store.last)).picture(screen.layout !== "wide").pieces);
    if (this.picking.zones.size && !this.now.move.offers && this.may("offers")) {
      this.now.move.offers = {};
      this.link?.ask(this.placed({ do: "offers" }), { quiet: true });
    }
  }
}
