/**
 * What answers the site's table. The walker of an exported course begins. The engine takes over
 * for good once it is ready, between attempts unless it is needed sooner.
 */
/** @import { Command, Reply } from "../link/wire.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Walker } from "../offline/walker.js" */
/** @import { Engine } from "./engine.js" */
import { ifStorable } from "../lesson/storage.js";
import { mergeResults } from "../offline/gradebook.js";
import { sameName } from "../offline/learners.js";
import { readResults } from "../offline/results-format.js";
import { _ } from "../view/words.js";
import { HOME } from "./downloads.js";

/** In local storage: work that the engine has yet to take in, and a copy of its own results. */
export const WORK = `tabletop-widgets site ${HOME.pathname} work`;
const COPY = `tabletop-widgets site ${HOME.pathname} results`;

const WITHIN_AN_ATTEMPT = ["play", "say", "pick", "answer", "nudge", "solution", "branch"];

// A guess, made before there is a board to measure. If it is wrong, ui/table.js asks again.
const isNarrow = () => matchMedia("(max-width: 1000px), (max-height: 500px)").matches;

export class SiteLink {
  lost = false;
  gone = false;
  lostWords = () => "";

  /**
   * @param {Store} store
   * @param {Walker} walker
   * @param {Engine} engine
   */
  constructor(store, walker, engine) {
    this.store = store;
    this.walker = walker;
    this.engine = engine;
    /** @type {Promise<unknown> | undefined} */
    this.takenOver = undefined;
    /** @type {(() => void) | undefined} Set while a command waits for the engine. */
    this.giveUp = undefined;
    /** Whether what is on screen is the walker's. */
    this.walking = true;
    this.warned = false;
    const copy = ifStorable(() => readResults(localStorage.getItem(COPY) ?? ""));
    walker.gradebook.change((kept) => {
      const untouched = !kept.exercises.length && !kept.name;
      if (copy && (untouched || sameName(kept.name, copy.name))) mergeResults(kept, copy);
    });
  }

  /** They are not kept for offline. On a phone, JupyterLab's file list would fill the screen. */
  get notebooks() {
    const app = isNarrow() ? "notebooks" : "lab";
    return navigator.onLine ? `${app}/index.html?path=01-start-here.ipynb` : "";
  }

  /** @param {Command} command */
  canWalk(command) {
    const { walker } = this;
    if (WITHIN_AN_ATTEMPT.includes(command.do)) return true;
    if (this.engine.state === "ready") return false;
    if (command.do === "advance") return walker.chapter().at(-1) !== walker.listed;
    if (command.do !== "visit") return ["retry", "go-back"].includes(command.do);
    const [kind, name] = command.place.split(":");
    if (kind === "resume") return Boolean(walker.undone(walker.chapter(name)));
    return ["map", "stage", "exercise"].includes(kind);
  }

  /** @param {object} message */
  async tell(message) {
    const { reply, update, results, unsaved } = await this.engine.ask(message);
    // The engine counts its updates from the start.
    if (this.walking) this.store.number = 0;
    this.walking = false;
    if (update) this.store.take(update);
    if (results) ifStorable(() => localStorage.setItem(COPY, results));
    return { reply, unsaved };
  }

  /** @param {string} language */
  takeOver(language = this.store.about.language) {
    const { store, walker } = this;
    this.takenOver ??= (async () => {
      walker.gradebook.change(() => {});
      const work = JSON.stringify(walker.gradebook.kept);
      const { course, game } = store.status;
      const where = { game, place: course?.place, attempt: walker.walk?.soFar };
      const { unsaved } = await this.tell({ work, language, narrow: isNarrow(), ...where });
      // Another tab may have added to it meanwhile.
      ifStorable(
        () => unsaved || localStorage.getItem(WORK) !== work || localStorage.removeItem(WORK),
      );
    })();
    return this.takenOver;
  }

  /** False if the learner would rather go on without it. */
  async waitForEngine() {
    this.giveUp?.();
    if (this.engine.state === "ready") return true;
    const given = new Promise((done) => (this.giveUp = () => done(false)));
    const mine = this.giveUp;
    this.engine.onChange();
    const came = await Promise.race([this.engine.ready.then(() => true), given]);
    if (this.giveUp === mine) this.giveUp = undefined;
    this.engine.onChange();
    return came;
  }

  /**
   * @param {Command} command
   * @returns {Promise<Reply>}
   */
  async ask(command, { quiet = false } = {}) {
    if (!this.takenOver && this.canWalk(command)) return this.walker.ask(command);
    let placed = command;
    if (this.walking) {
      if (quiet || !(await this.waitForEngine())) return {};
      await this.takeOver();
      const { game, head } = this.store.status;
      placed = /** @type {Command} */ ({ ...command, game, head, node: head });
    }
    const { reply, unsaved } = await this.tell(placed);
    if (!unsaved || quiet || this.warned) return reply;
    this.warned = true;
    const notice = _(
      "This browser does not keep your results. Before you leave, download them or hand them in as text.",
    );
    return { notice, ...reply };
  }
}
