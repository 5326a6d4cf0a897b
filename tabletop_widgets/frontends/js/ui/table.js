/**
 * One view of a table: the same in a notebook and in an exported page. It knows no game.
 * Its state is the shared `store`, its own `screen` and its `picking`.
 * After any change, `render` draws all of frame.js again.
 */
/** @import { Command, Reply, Unplaced } from "../link/wire.js" */
/** @import { Answerer, Panel, Screen } from "../state/screen.js" */
/** @import { Store } from "../state/store.js" */
import { Board } from "../board/board.js";
import { Marks } from "../board/marks.js";
import { Picking } from "../board/picking.js";
import { saveFile } from "../link/bytes.js";
import { Sounds } from "../sound/sounds.js";
import { movedOn, newScreen, whereabouts } from "../state/screen-changes.js";
import { draw } from "../view/html.js";
import { widgetRoot } from "../view/root.js";
import { _, speak } from "../view/words.js";
import { Focus } from "./focus.js";
import { frame, labelRoot } from "./frame.js";
import { press } from "./keys.js";
import { fit, layoutFor } from "./layout.js";
import { watchPresenting } from "./presenting.js";
import { focusPanel } from "./panels/panel.js";
import { keepLineInSight } from "./story.js";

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
    this.shown = whereabouts(store);
    this.screen = newScreen();
    this.picking = new Picking(this);
    this.board = new Board();
    this.marks = new Marks(this);
    /** @type {Record<string, string>} What each kind of request to the kernel was last about. */
    this.requested = {};
    this.closing = new AbortController();
    /** Called after each drawing. */
    this.onRender = () => {};
    this.root = widgetRoot(parent);
    this.root.classList.add("tt-table");
    this.sounds = new Sounds(this.root);
    this.focus = new Focus(this.root);
    /** @type {{width: number, height: number, em: number} | undefined} Once it has been measured. */
    this.size = undefined;
    /** @type {Element | undefined} */
    this.pane = undefined;
    this.root.addEventListener("keydown", (event) => this.attempt(() => press(this, event)));
    watchPresenting(this);
    this.redraw = () => this.render();
    store.views.add(this.redraw);
    this.sizes = new ResizeObserver(() => requestAnimationFrame(() => fit(this)));
    this.sizes.observe(this.root);
    this.render();
  }

  close() {
    this.store.views.delete(this.redraw);
    this.sizes.disconnect();
    this.sounds.close();
    this.closing.abort();
  }

  /** @param {Command["do"]} command */
  may(command) {
    return this.store.status.may.includes(command);
  }

  /** @param {Partial<Screen>} changes */
  show(changes) {
    Object.assign(this.screen, changes);
    this.render();
  }

  render() {
    const { root, store, screen, shown: before } = this;
    const restoreFocus = this.focus.hold();
    this.now = store.now;
    this.shown = whereabouts(store);
    const moved = this.shown.place !== before.place;
    if (moved) {
      Object.assign(screen, movedOn(screen, before, this.shown));
      this.picking.clear();
    }
    Object.assign(screen, layoutFor(this));
    speak(store.about.words);
    labelRoot(this);
    draw(root, frame(this), (deed) => this.attempt(deed));
    this.board.show(this);
    this.marks.show();
    keepLineInSight(root);
    this.sounds.follow(this);
    restoreFocus();
    this.requestWhatIsMissing();
    this.onRender();
  }

  /**
   * A panel is about the move that it was opened on, so the table stops there.
   * @param {Panel} panel
   */
  open(panel) {
    const { store, screen, now } = this;
    if (panel && store.running) store.go(store.step);
    const { entry } = now.move;
    const rules = screen.said.refusal ? [screen.said.refusal.rule] : now.rules;
    const subject = { node: entry.id, name: entry.name, rules };
    const said = { ...screen.said, error: "", notice: "", own: undefined };
    this.show({ panel, subject, said, comparison: "", search: "" });
    focusPanel(this.root);
  }

  /** @param {Panel} panel */
  toggle(panel) {
    this.open(this.screen.panel === panel ? "" : panel);
  }

  /**
   * Every handler runs through this, since its error would otherwise show nowhere.
   * @param {() => unknown} deed
   */
  async attempt(deed) {
    speak(this.store.about.words);
    try {
      await deed();
    } catch (cause) {
      reportError(cause);
      this.show({ said: { own: () => _("Something went wrong: {cause}", { cause }) } });
    }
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
    const {
      download,
      form,
      making,
      choices,
      comparison,
      kept,
      refusal,
      hint,
      notice,
      error,
      confirm,
    } = reply;
    if (error === "") return this.needsKernel();
    if (download) saveFile(download);
    if (form) this.show({ form });
    if (making) this.show({ making });
    if (choices) this.show({ choices });
    if (kept) this.show({ kept });
    if (comparison) this.show({ comparison, said: {} });
    if (notice || error || confirm || (place === this.shown.place && (refusal || hint)))
      this.show({ said: reply });
    return reply;
  }

  /** @returns {Reply} */
  needsKernel() {
    this.show({
      said: {
        own: () =>
          _("That needs the kernel. Run the cell again, and the table will offer to continue."),
      },
    });
    return { error: "" };
  }

  /**
   * Send a command that changes the game, unless one is still on its way.
   * @param {Unplaced} command
   * @returns {Promise<Reply>}
   */
  async change(command) {
    if (this.screen.busy) return { error: "" };
    this.show({ busy: true });
    try {
      // These move the words beside a long board, which may then need its upright picture at once.
      if (this.screen.below && ["review", "edit"].includes(command.do) && !this.now.hasNarrow)
        this.requestOnce("narrow", this.store.status.script);
      const reply = await this.ask(command);
      await this.link?.catchingUp;
      return reply;
    } finally {
      this.show({ busy: false });
    }
  }

  /**
   * Send a panel's command, and close the panel if that works.
   * @param {Unplaced} command
   * @returns {Promise<boolean>} Whether it did.
   */
  async finish(command) {
    const { error, confirm, notice } = await this.change(command);
    if (error === undefined) this.show({ panel: confirm ? "edit" : "", said: { confirm, notice } });
    return error === undefined;
  }

  async lookForKeptGames() {
    if (!this.may("kept") || !this.link) return;
    const { resume } = await this.link.ask({ do: "kept" }, { quiet: true });
    if (resume) this.show({ resume });
  }

  /**
   * The words for each pick here, so that picking needs no round trip, and a review's next piece.
   */
  async requestWhatIsMissing() {
    const { now, store, picking } = this;
    const { review, game, script, lesson } = store.status;
    // The next exercise may be a question, whose words leave room only for the upright picture.
    if ((this.screen.layout !== "wide" || lesson) && !now.hasNarrow)
      this.requestOnce("narrow", script);
    if (picking.zones.size && !now.move.offers)
      this.requestOnce("offers", `${game}/${script}/${now.move.entry.id}`);
    const reply =
      review?.progress && (await this.requestOnce("think", `${game}/${review.progress}`));
    if (reply?.error) this.show({ said: reply });
  }

  /**
   * @param {"narrow" | "offers" | "think"} command
   * @param {string} about
   */
  requestOnce(command, about) {
    if (!this.may(command) || this.requested[command] === about) return undefined;
    this.requested[command] = about;
    return this.link?.ask(this.placed({ do: command }), { quiet: true });
  }
}
