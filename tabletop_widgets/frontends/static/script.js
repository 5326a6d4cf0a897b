/** Unpacks the frames that table/script.py sends. */
/** @import { Entry, News } from "./types.js" */

/** @typedef {number[][]} Track */
/** @typedef {[number[], ...Track[]]} Frame */
/**
 * @typedef {object} Move
 * @property {Entry} entry
 * @property {Move | undefined} parent
 * @property {Move[]} children
 * @property {string} note
 * @property {number} first The number of its first step.
 * @property {Frame[]} frames
 */

/**
 * @param {Track} previous
 * @param {Track} packed
 */
function unpack(previous, packed) {
  return packed.flatMap((row) => (row.length === 2 ? previous.slice(row[0], row[0] + row[1]) : [row]));
}

export class Script {
  constructor() {
    this.version = 0;
    /** @type {string[]} */
    this.pool = [];
    /** @type {Map<number, Move>} */
    this.moves = new Map();
  }

  /** @param {News} news */
  add(news) {
    this.version = news.to;
    for (const text of news.pool) this.pool.push(text);
    for (const entry of news.nodes) {
      const parent = this.moves.get(entry.parent ?? -1);
      let previous = parent?.frames.at(-1);
      const frames = /** @type {Frame[]} */ (JSON.parse(entry.frames)).map(([words, ...tracks]) => {
        const before = previous;
        previous = [words, ...tracks.map((track, n) => unpack(/** @type {Track} */ (before?.[n + 1] ?? []), track))];
        return previous;
      });
      const first = parent ? parent.first + parent.frames.length : 0;
      const move = { entry, parent, children: [], note: "", first, frames };
      parent?.children.push(move);
      this.moves.set(entry.id, move);
    }
    for (const [id, note] of Object.entries(news.notes)) {
      const move = this.moves.get(Number(id));
      if (move) move.note = note;
    }
    for (const id of news.gone) {
      const move = this.moves.get(id);
      if (move?.parent) move.parent.children = move.parent.children.filter((child) => child !== move);
      this.moves.delete(id);
    }
  }

  /**
   * The moves from the set-up to this one.
   * @param {number} id
   */
  lineTo(id) {
    const line = [];
    for (let move = this.moves.get(id); move; move = move.parent) line.push(move);
    return line.reverse();
  }

  /** @param {Frame} frame */
  read([words, description, wide, narrow]) {
    const [text, rules, status, prompt, controls] = words.map((n) => this.pool[n]);
    /** @type {[Record<string, number>, [string, string][]]} */
    const [picks, buttons] = JSON.parse(controls);
    /** @param {Track} track */
    const join = (track) => track.map((row) => row.map((n) => this.pool[n]).join(""));
    return {
      text,
      rules: rules.split(" "),
      status,
      prompt,
      picks,
      buttons,
      description: join(description).join(" "),
      hasNarrow: Boolean(narrow),
      /** @param {boolean} small */
      picture: (small) => join((small && narrow) || wide),
    };
  }
}
