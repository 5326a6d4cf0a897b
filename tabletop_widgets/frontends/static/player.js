/** One view of a table: the same in a notebook and in an exported page. It knows no game. */
/** @import { Command, Reply, Screen } from "./types.js" */
/** @import { Kernel } from "./kernel.js" */
/** @import { Store } from "./store.js" */
import { Board } from "./board.js";
import { clicks, inputs, keys } from "./deeds.js";
import { fill, saveFile, widgetRoot } from "./dom.js";
import { openPanel } from "./panels.js";
import { actions, annotation, banners, controls, cover, feedback, header, lessonBox, turnWindow, turns } from "./parts.js";

const STEP_MS = 1500;
const NARROW_PX = 560;
const SKELETON = `<div class="tt-header"></div><div class="tt-banners"></div><div class="tt-lessons"></div>
  <div class="tt-body">
    <div class="tt-stage"><div class="tt-board" role="group" aria-label="The table"></div>
      <div class="tt-covers"></div><p class="tt-description"></p></div>
    <div class="tt-actions"></div><div class="tt-controls"></div><div class="tt-words"></div>
    <div class="tt-feedback" role="status"></div><ol class="tt-turns" aria-label="Turns"></ol>
  </div><div class="tt-panel"></div>`;

/** @type {Record<string, (player: Player) => unknown>} */
const SECTIONS = {
  header,
  banners,
  lessons: lessonBox,
  covers: cover,
  words: annotation,
  actions,
  feedback,
  controls,
  panel: openPanel,
};

// A second click on one of these could land on the next player's button.
const ONCE = ["play", "move", "say", "lesson", "reveal", "back", "delete"];

export class Player {
  /**
   * @param {HTMLElement} parent
   * @param {Store} store
   * @param {Kernel} [kernel] Absent in an exported page.
   */
  constructor(parent, store, kernel) {
    this.store = store;
    this.kernel = kernel;
    this.now = store.now;
    /** @type {Screen} */
    this.screen = {
      picks: [], said: {}, rule: "", panel: "", comparison: "",
      running: false, speed: 1, narrow: false, presenting: false,
    };
    /** @type {Map<string, number>} How many pieces of each zone may be picked now. */
    this.zones = new Map();
    /** @type {Map<string, string>} What each selected piece stands for, by its key. */
    this.picked = new Map();
    this.shown = { place: "", turns: "", update: store.number };
    /** @type {Record<string, HTMLElement>} */
    this.parts = {};
    this.timer = 0;
    this.describing = 0;
    this.busy = false;
    /** Whether this view made the change on its way, and so is the one to play it out. */
    this.expecting = false;
    this.root = widgetRoot(parent);
    this.root.innerHTML = SKELETON;
    this.board = new Board(this.part("board"));
    this.listen();
    this.redraw = () => this.render();
    store.views.add(this.redraw);
    this.sizes = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    this.sizes.observe(this.root);
    this.render();
  }

  close() {
    this.store.views.delete(this.redraw);
    this.sizes.disconnect();
    clearTimeout(this.timer);
  }

  /** @param {string} name */
  part(name) {
    return (this.parts[name] ??= /** @type {HTMLElement} */ (this.root.querySelector(`.tt-${name}`)));
  }

  listen() {
    const { root } = this;
    root.addEventListener("click", (event) => {
      const target = /** @type {Element} */ (event.target).closest("[data-act], [data-pick][role]");
      if (target instanceof SVGGElement) this.pick(target);
      if (!(target instanceof HTMLElement) || target.ariaDisabled) return;
      const { act = "", arg = "" } = target.dataset;
      if (event.detail < 2 || !ONCE.includes(act)) this.attempt(() => clicks[act](this, arg, target));
    });
    root.addEventListener("input", (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      const deed = inputs[input.closest("[data-on]")?.getAttribute("data-on") ?? ""];
      if (deed) this.attempt(() => deed(this, input));
    });
    root.addEventListener("submit", (event) => event.preventDefault());
    root.addEventListener("keydown", (event) => this.press(event));
    root.addEventListener("fullscreenchange", () => this.show({ presenting: root.matches(":fullscreen") }));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") this.present(false);
    if (target.matches("input, select, textarea, .tt-rules")) return;
    const pressing = event.key === "Enter" || event.key === " ";
    if (pressing && event.repeat) event.preventDefault();
    else if (pressing && target instanceof SVGGElement) this.pick(target);
    else if (event.key === " " && target === this.root) clicks.run(this, "", target);
    else if (event.key in keys) clicks[keys[event.key]](this, "", target);
    else return;
    event.preventDefault();
  }

  /**
   * An error in a handler would otherwise show nowhere.
   * @param {() => unknown} deed
   */
  async attempt(deed) {
    try {
      await deed();
    } catch (error) {
      this.show({ said: { error: `Something went wrong: ${error}` } });
    }
  }

  /** @param {Partial<Screen>} changes */
  show(changes) {
    Object.assign(this.screen, changes);
    this.render();
  }

  /** @param {Screen["panel"]} panel */
  open(panel) {
    this.show({ panel, comparison: "" });
    const list = this.root.querySelector(".tt-rules");
    const current = list?.querySelector("[aria-current]");
    if (list && current instanceof HTMLElement) list.scrollTop = current.offsetTop;
    if (panel) this.part("panel").scrollIntoView({ block: "nearest" });
  }

  /** @param {number} step */
  go(step) {
    this.screen.running = false;
    this.store.go(step);
  }

  /** @param {number} by */
  goTurns(by) {
    this.screen.running = false;
    this.store.goTurns(by);
  }

  /** @param {boolean} presenting */
  present(presenting) {
    // Where full screen is refused, the class alone fills the window.
    if (presenting) this.root.requestFullscreen?.().catch(() => {});
    else if (this.root.matches(":fullscreen")) document.exitFullscreen();
    this.show({ presenting });
  }

  fit() {
    const width = this.root.clientWidth;
    if (!width || width < NARROW_PX === this.screen.narrow) return;
    this.show({ narrow: width < NARROW_PX, offer: undefined });
    if (this.screen.narrow && !this.now.hasNarrow) this.kernel?.ask({ do: "narrow", slow: true });
  }

  /** @param {SVGGElement} piece */
  pick(piece) {
    const { key = "", pick = "" } = piece.dataset;
    const { picked, store } = this;
    if (!picked.delete(key)) {
      const zone = pick.split(":")[0];
      const rivals = [...picked].filter(([, other]) => other.startsWith(`${zone}:`));
      if (rivals.length >= (this.zones.get(zone) ?? Infinity)) picked.delete(rivals[0][0]);
      picked.set(key, pick);
    }
    const picks = [...picked.values()];
    if (store.status.editor && picks.length === 2) {
      picked.clear();
      this.ask({ do: "change", picks });
    } else if (picks.length && !store.status.editor) {
      this.ask({ do: "pick", picks, narrow: this.screen.narrow && this.now.hasNarrow });
    }
    this.show({ picks: [...picked.values()], offer: undefined, said: {}, running: false });
  }

  /**
   * Send a command about the move on screen, and show its reply.
   * @param {Command} command
   * @returns {Promise<Reply>}
   */
  async ask(command) {
    const { game, head } = this.store.status;
    const { place } = this.shown;
    const reply = (await this.kernel?.ask({ game, head, node: this.now.move.entry.id, ...command })) ?? {};
    const { download, offer, form, settings, comparison, refusal, hint, notice, error } = reply;
    const here = place === this.shown.place;
    if (download) saveFile(download);
    if (offer && here && String(offer.picks) === String(this.screen.picks)) this.show({ offer });
    if (form) this.show({ form });
    if (settings) this.show({ settings });
    if (comparison) this.show({ comparison, said: {} });
    if (notice || error || (here && (refusal || hint))) {
      this.show({ said: reply, rule: refusal?.rule ?? this.screen.rule });
      this.part("feedback").scrollIntoView({ block: "nearest" });
    }
    return reply;
  }

  /**
   * Send a command that changes the game, unless one is still on its way.
   * @param {Command} command
   */
  async change(command) {
    if (this.busy && !this.kernel?.lost) return { error: "busy" };
    this.busy = this.expecting = true;
    const reply = await this.ask({ slow: this.store.status.bots?.includes(true), ...command });
    this.busy = false;
    return reply;
  }

  /**
   * Send a panel's command, and close the panel if that works.
   * @param {Command} command
   */
  async finish(command) {
    if ((await this.change(command)).error) return;
    this.show({ panel: "", said: {} });
    this.part("header").scrollIntoView({ block: "nearest" });
  }

  /** Forget what belonged to the step before, and keep autoplay going. */
  settle() {
    const { store, screen, shown, now } = this;
    if (shown.update !== store.number) {
      if (this.expecting) screen.running = store.run;
      [shown.update, this.expecting] = [store.number, false];
    }
    const place = [store.status.game, store.status.seat, now.move.entry.id, now.within].join();
    const moved = place !== shown.place;
    if (moved) {
      shown.place = place;
      this.picked.clear();
      Object.assign(screen, { picks: [], offer: undefined, said: {}, comparison: "" });
    }
    screen.running &&= store.step < store.last;
    if (moved || !screen.running) {
      clearTimeout(this.timer);
      this.timer = 0;
    }
    if (screen.running) this.timer ||= window.setTimeout(() => store.go(store.step + 1), STEP_MS / screen.speed);
    const playable = this.kernel && !screen.running && store.status.lesson?.playable !== false;
    this.zones = new Map(playable ? Object.entries(now.picks) : []);
  }

  drawBoard() {
    const { board, screen, store } = this;
    board.show([...this.now.picture(screen.narrow), ...(screen.offer?.marks ?? [])], Math.min(480, 700 / screen.speed));
    const { refusal } = screen.said;
    board.dress(({ key, pick }) => {
      const picked = this.picked.has(key);
      return {
        picked,
        pickable: Boolean(pick && (store.status.editor || this.zones.has(pick.split(":")[0]))),
        concerned: Boolean(refusal && (picked || refusal.about.some((start) => pick.startsWith(start)))),
      };
    });
  }

  render() {
    const { root, screen, store } = this;
    const focused = root.matches(":focus-within");
    this.now = store.now;
    this.settle();
    root.classList.toggle("tt-presenting", screen.presenting);
    root.classList.toggle("tt-narrow", screen.narrow);
    const label = `${store.about.title} table`;
    if (root.ariaLabel !== label) root.ariaLabel = label;
    root.dataset.step = String(store.step);
    this.drawBoard();
    for (const [name, build] of Object.entries(SECTIONS)) fill(this.part(name), build(this));
    /** @type {HTMLInputElement} */ (this.part("controls").children[1]).valueAsNumber = store.step;
    const listed = [store.number, store.line.at(-1)?.entry.id, store.status.script, turnWindow(this.now.index)].join();
    if (listed !== this.shown.turns) fill(this.part("turns"), turns(this));
    this.shown.turns = listed;
    this.markTurn();
    // Nobody sees this text, so laying it out can wait until the step is on screen.
    clearTimeout(this.describing);
    this.describing = window.setTimeout(() => fill(this.part("description"), this.now.description), 100);
    // If what had focus is gone, the next key must still not reach the notebook.
    if (focused && !root.matches(":focus-within")) root.focus({ preventScroll: true });
  }

  /** The list stays as it is from step to step, and only this mark moves. */
  markTurn() {
    const list = this.part("turns");
    const current = list.querySelector(`[data-key="${this.now.move.entry.id}"] > .tt-turn`);
    const marked = list.querySelector("[aria-current]");
    if (current === marked || !(current instanceof HTMLElement)) return;
    marked?.removeAttribute("aria-current");
    current.setAttribute("aria-current", "step");
    requestAnimationFrame(() => {
      const top = current.offsetTop - 4;
      list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + current.offsetHeight + 8 - list.clientHeight));
    });
  }
}
