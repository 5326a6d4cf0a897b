/** Unpacks the frames that session/frames.py sends. */
/** @import { Entry, News, NoteText, Offer } from "../link/wire.js" */

/**
 * @typedef {number[][]} Frame Tracks: the words, the description, and a picture for each layout.
 */
/**
 * @typedef {object} Move
 * @property {Entry} entry
 * @property {Move | undefined} parent
 * @property {Move[]} children
 * @property {Move} [next] The child by which the line last went on.
 * @property {NoteText} [note]
 * @property {number} first The number of its first step.
 * @property {number} last
 * @property {Frame[]} frames
 * @property {Record<string, Offer>} [offers] By their picks, sorted and joined with bars.
 */
/**
 * @typedef {{key: string, pick: string, label: string, face: string, motion: string, art: string,
 *   x: number, y: number, turn: number, scale: number, lit: number}} Piece
 */

/**
 * @param {number[]} previous
 * @param {(number | number[])[]} packed
 */
function unpack(previous, packed) {
  return packed.flatMap((item) =>
    typeof item === "number" ? item : previous.slice(item[0], item[0] + item[1]),
  );
}

/**
 * @param {Script} script
 * @param {Frame} frame
 */
function readingOf(script, [words, description, wide, narrow]) {
  const { pool } = script;
  /** @type {string[]} */
  const [text, rules, status, prompt, controls, sound] = words.map((n) => pool[n]);
  /** @type {[Record<string, number>, [string, string][]]} */
  const [picks, buttons] = JSON.parse(controls);
  return {
    text,
    rules: rules.split(" "),
    status,
    prompt,
    sound,
    picks,
    buttons,
    hasNarrow: Boolean(narrow),
    description: () => description.map((n) => pool[n]).join(" "),
    /** @param {boolean} upright */
    picture(upright) {
      const track = (upright && narrow) || wide;
      return { opening: pool[track[0]], pieces: track.slice(1).map((n) => script.piece(n)) };
    },
  };
}

export class Script {
  constructor() {
    this.length = 0;
    /** @type {any[]} */
    this.pool = [];
    /** @type {Map<number, Move>} */
    this.moves = new Map();
  }

  /** @param {News} news */
  add({
    to = 0,
    pooled = 0,
    pool = [],
    nodes = [],
    notes = {},
    gone = [],
    offers = {},
    forks = {},
  }) {
    this.length = to;
    pool.forEach((item, n) => (this.pool[pooled + n] = item));
    for (const entry of nodes) {
      const parent = this.moves.get(entry.parent ?? -1);
      let previous = parent?.frames.at(-1) ?? [];
      const frames = /** @type {(number | number[])[][][]} */ (JSON.parse(entry.frames)).map(
        (tracks) => (previous = tracks.map((track, n) => unpack(previous[n], track))),
      );
      const first = parent ? parent.last + 1 : 0;
      const move = {
        entry,
        parent,
        children: [],
        first,
        last: first + frames.length - 1,
        frames,
      };
      parent?.children.push(move);
      this.moves.set(entry.id, move);
    }
    /** @type {(id: string, changes: Partial<Move>) => unknown} */
    const change = (id, changes) => Object.assign(this.moves.get(Number(id)) ?? {}, changes);
    for (const [id, note] of Object.entries(notes))
      change(id, { note: note.text || note.ask || note.marks.length ? note : undefined });
    for (const [id, offered] of Object.entries(offers)) change(id, { offers: offered });
    for (const [id, child] of Object.entries(forks)) change(id, { next: this.moves.get(child) });
    for (const id of gone) {
      const move = this.moves.get(id);
      if (move?.parent)
        move.parent.children = move.parent.children.filter((child) => child !== move);
      if (move?.parent && move.parent.next === move) move.parent.next = undefined;
      this.moves.delete(id);
    }
  }

  /**
   * The moves from the set-up to this one.
   * @param {number} id
   */
  lineTo(id) {
    const line = [];
    for (let move = this.moves.get(id); move; move = move.parent) {
      line.push(move);
      if (move.parent) move.parent.next = move;
    }
    return line.reverse();
  }

  /**
   * @param {number} index
   * @returns {Piece}
   */
  piece(index) {
    const [who, art, x, y, turn, scale, lit] = this.pool[index];
    const [key, pick, label, face, motion] = this.pool[who];
    return { key, pick, label, face, motion, art: this.pool[art], x, y, turn, scale, lit };
  }

  /** @param {Frame} frame */
  read(frame) {
    return readingOf(this, frame);
  }
}
