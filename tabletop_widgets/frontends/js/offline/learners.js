/**
 * The learners who have used an exported page in this browser. Each has a gradebook, and each tab
 * its own learner.
 */
import { moveDrafts } from "../lesson/drafts.js";
import { ifStorable, storedKeys } from "../lesson/storage.js";
import { mergeResults } from "./gradebook.js";
/** @import { Gradebook } from "./gradebook.js" */

/** @type {(one: string, other: string) => boolean} */
export const sameName = (one, other) =>
  new Set([one, other].map((name) => name.normalize("NFKC").toLowerCase().split(/\s+/).join(" ")))
    .size === 1;

/** @param {Gradebook} gradebook */
export const hasWork = ({ kept }) =>
  [kept.exercises, kept.rules, kept.first_games, kept.mistakes].some((list) => list?.length);

export class Learners {
  /**
   * @param {string} shelf The key of the first learner's results, with which the others' keys
   *   begin.
   * @param {(key: string) => Gradebook} open
   */
  constructor(shelf, open) {
    this.shelf = shelf;
    this.open = open;
    const last = ifStorable(() => localStorage.getItem(`${shelf} last`)) ?? shelf;
    this.current = open(last);
    this.gradebooks = new Map([[last, this.current]]);
    this.refresh();
  }

  /** Catch up with other tabs. */
  refresh() {
    for (const key of storedKeys().filter(
      (one) => one === this.shelf || one.startsWith(`${this.shelf} learner `),
    )) {
      if (!this.gradebooks.has(key)) this.gradebooks.set(key, this.open(key));
    }
    for (const gradebook of this.gradebooks.values()) gradebook.change(() => {});
  }

  get names() {
    return [
      ...new Set(
        [this.current, ...this.gradebooks.values()].map(({ kept }) => kept.name).filter(Boolean),
      ),
    ];
  }

  /** @param {string} name Empty for work that nobody has put a name on. */
  named(name) {
    return [...this.gradebooks.values()].filter(
      (one) => sameName(one.kept.name, name) && (name || hasWork(one)),
    );
  }

  /**
   * Take up this learner's results, and add to them those that they say are theirs too.
   * @param {string} name
   * @param {Gradebook[]} [more]
   */
  become(name, more = []) {
    const fresh = () => this.open(`${this.shelf} learner ${Math.random().toString(36).slice(2)}`);
    const [theirs = fresh(), ...rest] = new Set([...this.named(name), ...more]);
    theirs.change((kept) => {
      const spelling = more.length || !kept.name ? name : kept.name;
      for (const other of rest) mergeResults(kept, other.kept);
      kept.name = spelling;
    });
    for (const other of rest) {
      moveDrafts(other.shelf, theirs.shelf);
      this.gradebooks.delete(other.shelf);
      if (!theirs.unsaved) ifStorable(() => localStorage.removeItem(other.shelf));
    }
    this.gradebooks.set(theirs.shelf, (this.current = theirs));
    ifStorable(() => localStorage.setItem(`${this.shelf} last`, theirs.shelf));
  }
}
