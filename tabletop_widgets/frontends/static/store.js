/** The game as the browser knows it, shared by every view of one table. */
/** @import { Status, Update } from "./types.js" */
import { Script } from "./script.js";

export class Store {
  /**
   * @param {Update} snapshot
   * @param {(step: number) => void} onStep Told when a view moves to another step.
   */
  constructor(snapshot, onStep) {
    this.onStep = onStep;
    this.about = snapshot.about ?? { name: "", title: "", credit: "", rules: [] };
    /** @type {Status} */
    this.status = snapshot.status;
    this.number = 0;
    this.wanted = 0;
    /** Whether the latest update asks to play on to the end. */
    this.run = false;
    /** @type {Map<string, Script>} One for each seat shown, so that handing over is cheap. */
    this.scripts = new Map();
    this.script = new Script();
    this.line = this.script.lineTo(0);
    /** @type {Set<() => void>} */
    this.views = new Set();
    this.take(snapshot);
  }

  /**
   * Take in an update. False if one was missed before it, so that a snapshot is needed.
   * @param {Update} update
   */
  take({ number = 0, about, status, news, run = false }) {
    if (number < this.number || (number === this.number && news.from > 0)) return true;
    const script = news.from === 0 ? new Script() : this.scripts.get(status.script);
    if (script?.version !== news.from || (number > this.number + 1 && !about)) return false;
    script.add(news);
    if (status.game !== this.status.game) this.scripts.clear();
    this.scripts.set(status.script, script);
    Object.assign(this, { number, status, script, run, about: about ?? this.about });
    this.line = script.lineTo(status.head);
    return true;
  }

  get last() {
    const head = this.line[this.line.length - 1];
    return head.first + head.frames.length - 1;
  }

  get step() {
    return Math.min(this.wanted, this.last);
  }

  /** The move on screen, its place in the line, and its current frame. */
  get now() {
    const step = this.step;
    let index = this.line.length - 1;
    while (this.line[index].first > step) index -= 1;
    const move = this.line[index];
    const within = step - move.first;
    const done = within === move.frames.length - 1;
    return { move, index, within, done, ...this.script.read(move.frames[within]) };
  }

  /** @param {number} step */
  go(step) {
    this.wanted = Math.max(0, Math.min(step, this.last));
    this.changed();
    this.onStep(this.wanted);
  }

  /**
   * Go to the end of the move so many places along the line.
   * @param {number} by
   */
  goTurns(by) {
    const { index, done } = this.now;
    const move = this.line[Math.min(index + by - (by > 0 && !done ? 1 : 0), this.line.length - 1)];
    this.go(move ? move.first + move.frames.length - 1 : 0);
  }

  /**
   * Switch branches in this browser alone, where there is no kernel to ask.
   * @param {number} id
   */
  follow(id) {
    const move = this.script.moves.get(id);
    if (!move) return;
    let leaf = move;
    while (leaf.children.length) leaf = leaf.children[0];
    this.line = this.script.lineTo(leaf.entry.id);
    this.go(move.first + move.frames.length - 1);
  }

  changed() {
    for (const view of this.views) view();
  }

  /** The moves so far, as text that needs no kernel. */
  transcript() {
    const { names, python } = this.status;
    const lines = [`${this.about.title}: ${names.join(", ")}`, this.now.status];
    for (const { entry, frames, note } of this.line) {
      lines.push("", entry.player ? `Turn ${entry.turn}, ${names[entry.player - 1]}: ${entry.move}` : entry.move);
      for (const frame of frames) lines.push(`  ${this.script.read(frame).text}`);
      if (note) lines.push(`  Note: ${note}`);
    }
    const moves = this.line.slice(1).map(({ entry }) => JSON.stringify(entry.move));
    if (python) lines.push("", "To go on in Python:", `${python}.after(${moves.join(", ")})`);
    return `${lines.join("\n")}\n`;
  }
}
