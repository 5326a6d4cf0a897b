/** The game as the page knows it, and the step on screen. Every view of one table shares it. */
/** @import { About, Status, Update } from "../link/wire.js" */
import { Script } from "./script.js";
import { _ } from "../view/words.js";

const STEP_MS = 1300;

export class Store {
  constructor() {
    this.ready = false;
    this.about = /** @type {About} */ ({});
    this.status = /** @type {Required<Status>} */ ({});
    this.number = 0;
    this.wanted = 0;
    /** The step that the table is playing on to, and whether it has stopped on the way. */
    this.until = 0;
    this.paused = false;
    /** The furthest step that has been shown. The story gives away no line beyond it. */
    this.furthest = 0;
    this.speed = 1;
    /**
     * The step at which one's own game was left for an example or the editor. At its end this is
     * -1.
     */
    this.leftAt = -1;
    this.timer = 0;
    /** @type {Map<string, Script>} One for each seat shown, so that handing over is cheap. */
    this.scripts = new Map();
    this.script = new Script();
    this.line = this.script.lineTo(0);
    /** @type {Set<() => void>} */
    this.views = new Set();
    this.onStep = () => {};
  }

  /**
   * Take in an update. False if one was missed before it, so that a whole one is needed.
   * @param {Update} update
   */
  take({ number = 0, whole, about, status: changes, news, cue }) {
    if (number < this.number || (number === this.number && !whole)) return true;
    if (!whole && (!this.ready || number > this.number + 1)) return false;
    const status = { ...this.status, ...changes };
    const script = news?.since === 0 ? new Script() : this.scripts.get(status.script);
    if (!script || (news && script.length !== news.since)) return false;
    if (this.ready && !this.aside)
      this.leftAt = this.running || this.step === this.last ? -1 : this.step;
    if (news) script.add(news);
    if (status.game !== this.status.game) this.scripts.clear();
    this.scripts.set(status.script, script);
    const seen = this.number;
    const resting =
      this.ready && this.paused && this.atRoundEnd && status.game === this.status.game;
    Object.assign(this, { number, status, script, ready: true, about: about ?? this.about });
    this.line = script.lineTo(status.head);
    if (cue && cue[2] > seen) {
      const [from, until] = cue;
      this.furthest = 0;
      // Others may play on while one is still reading a round's result.
      this.cue(resting && from > this.step && until >= from ? this.step : from, until);
    } else this.changed();
    return true;
  }

  /** Whether an example or the editor stands in for one's own game. */
  get aside() {
    return Boolean(this.status.showing || this.status.editor);
  }

  /** Whether the line in play has any note. */
  get annotated() {
    return this.line.some(({ note }) => note);
  }

  get last() {
    return this.line[this.line.length - 1].last;
  }

  get step() {
    return this.ready ? Math.min(this.wanted, this.last) : this.wanted;
  }

  get running() {
    return !this.paused && this.step < Math.min(this.until, this.last);
  }

  get now() {
    return this.at(this.step);
  }

  /**
   * The move that a step belongs to, its place in the line, and the step's frame.
   * @param {number} step
   */
  at(step) {
    let index = this.line.length - 1;
    while (this.line[index].first > step) index -= 1;
    const move = this.line[index];
    const within = step - move.first;
    return {
      move,
      index,
      within,
      done: step === move.last,
      ...this.script.read(move.frames[within]),
    };
  }

  /**
   * Whether a step ends a round or race that another follows. An exercise has its verdict instead.
   * @param {number} step
   */
  endsRound(step) {
    const { move, within } = this.at(step);
    const { lines } = move.entry;
    return lines[within] > 0 && lines[within + 1] === 0 && !this.status.lesson;
  }

  get atRoundEnd() {
    return this.endsRound(this.step);
  }

  /** In a guided game: a rule that this step is the first of the game to use. */
  get newRule() {
    if (this.status.course?.page !== "game" || this.status.showing || this.status.review)
      return undefined;
    const { move, within, rules } = this.now;
    const earlier = this.line.slice(0, this.line.indexOf(move)).flatMap(({ frames }) => frames);
    const used = [...earlier, ...move.frames.slice(0, within)].flatMap(
      (frame) => this.script.read(frame).rules,
    );
    // The printed rules are enough for a first game. A ruling is still behind "Why?".
    return (
      move.parent &&
      this.about.rules.find(({ id, why }) => !why && rules.includes(id) && !used.includes(id))
    );
  }

  /**
   * Show a step, and play on from it if `until` is later.
   * @param {number} step
   */
  cue(step, until = 0) {
    Object.assign(this, { wanted: Math.max(0, step), until, paused: false });
    clearTimeout(this.timer);
    if (!this.ready) return;
    const introducing = this.status.course?.intro && this.step === this.line[0].last;
    this.paused = this.running && Boolean(introducing || this.newRule || this.atRoundEnd);
    this.furthest = Math.max(this.status.demo ? 0 : this.furthest, this.step);
    if (this.running)
      this.timer = window.setTimeout(() => this.cue(this.step + 1, until), STEP_MS / this.speed);
    this.changed();
    this.onStep();
  }

  /** @param {number} step */
  go(step) {
    this.cue(Math.min(step, this.last));
  }

  /** Go to where the table would next have stopped for good, or for a round's result. */
  skip() {
    const end = Math.min(this.until, this.last);
    let step = Math.min(this.step + 1, end);
    while (step < end && !this.endsRound(step)) step += 1;
    this.cue(step, this.until);
  }

  playOrPause() {
    if (this.running) this.go(this.step);
    else this.cue(this.step === this.last ? 0 : this.step + 1, this.last);
  }

  /**
   * Go to the end of the move so many places along the line.
   * @param {number} by
   */
  goTurns(by) {
    const { index, done } = this.now;
    this.go(
      this.line[Math.min(index + by - (by > 0 && !done ? 1 : 0), this.line.length - 1)]?.last ?? 0,
    );
  }

  /**
   * Switch branches in this page alone, where there is no kernel to ask.
   * @param {number} id
   */
  follow(id) {
    const move = this.script.moves.get(id);
    if (!move) return;
    let leaf = move;
    while (leaf.children.length) leaf = leaf.next ?? leaf.children[0];
    this.line = this.script.lineTo(leaf.entry.id);
    this.furthest = 0;
    this.go(move.last);
  }

  changed() {
    for (const view of this.views) view();
  }

  /** The moves so far, as text that needs no kernel. */
  transcript() {
    const { names, python, you } = this.status;
    const { frames: ending } = this.line[this.line.length - 1];
    const lines = [
      `${this.about.title}: ${names.join(", ")}`,
      this.script.read(ending[ending.length - 1]).status,
    ];
    for (const { entry, frames, note } of this.line) {
      const name = entry.player === you ? _("You") : names[(entry.player ?? 0) - 1];
      const gaps = { number: entry.turn, name, move: entry.move };
      lines.push("", entry.player ? _("Turn {number}, {name}: {move}", gaps) : entry.name);
      for (const frame of frames) lines.push(`  ${this.script.read(frame).text}`);
      if (note?.text) lines.push("  " + _("Note: {note}", { note: note.text }));
    }
    const moves = this.line.slice(1).map(({ entry }) => JSON.stringify(entry.move));
    if (python) lines.push("", _("To go on in Python:"), `${python}.after(${moves.join(", ")})`);
    return `${lines.join("\n")}\n`;
  }
}
