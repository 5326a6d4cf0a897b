/**
 * A learner's results in an exported page, kept as teaching/results/gradebook.py and
 * formats/results.py keep them.
 */
/** @import { Entry, Go, Kept } from "./results-format.js" */
/** @import { PageItems } from "../link/wire.js" */
import { enterMiss, mergePractice } from "./practice.js";
import { noResults, readResults, subjectOf, writeResults } from "./results-format.js";
import { STARS, lostAfter } from "./stars.js";
import { itemOf } from "./same-item.js";

/** @param {Entry} [entry] */
export const starsOf = (entry) =>
  entry?.solved ? Math.max(1, STARS - (entry.lost ?? 0) - Number(entry.over_par ?? 0)) : 0;

/** @param {Entry} [entry] */
const isWritten = (entry) => entry?.attempts.some(({ outcome }) => outcome === "answered");

/**
 * On a worksheet only a question's first answer scores, so a wrong one ends it too.
 * @param {Entry} [entry]
 */
export const isDone = (entry) =>
  Boolean(
    entry?.solved ||
    isWritten(entry) ||
    (entry?.onSheet && entry.attempts.some(({ answer }) => answer)),
  );

/** @param {Entry} [entry] */
export function gradeOf(entry) {
  if (entry?.solved) return entry.helped ? "helped" : "solved";
  if (isWritten(entry)) return "answered";
  return entry?.tries || entry?.helped || entry?.hinted ? "tried" : "new";
}

/**
 * @param {Kept} kept
 * @param {string} game
 * @param {string} rule
 */
function tallyOf({ rules }, game, rule) {
  return (
    rules.find((tally) => tally.game === game && tally.rule === rule) ??
    rules[rules.push({ game, rule, right: 0, wrong: 0 }) - 1]
  );
}

/**
 * @param {Entry} ours
 * @param {Entry} theirs
 * @param {number} tries
 * @returns {Entry}
 */
function betterOf(ours, theirs, tries) {
  /** @param {Entry} entry */
  const rank = (entry) => 4 * Number(entry.solved && !entry.helped) + starsOf(entry);
  const best = rank(theirs) > rank(ours) ? theirs : ours;
  const goes = new Map(
    [...ours.attempts, ...theirs.attempts].map((go) => [`${go.at} ${go.outcome}`, go]),
  );
  return {
    ...best,
    tries,
    helped: best.solved ? best.helped : ours.helped || theirs.helped,
    hinted: Boolean(best.solved ? best.hinted : ours.hinted || theirs.hinted),
    lost: best.solved ? best.lost : Math.max(ours.lost ?? 0, theirs.lost ?? 0),
    attempts: [...goes.values()].sort((a, b) => a.at - b.at),
  };
}

/** @type {(kept: Kept, editions: Kept["sheets"]) => void} */
function addEditions(kept, editions) {
  kept.sheets = [
    ...new Map(
      [...kept.sheets, ...editions].map((one) => [JSON.stringify([one.title, one.items]), one]),
    ).values(),
  ];
}

/**
 * Keep the most of each, so that taking in one file twice changes nothing.
 * @param {Kept} kept
 * @param {Kept} other
 */
export function mergeResults(kept, other) {
  kept.name = other.name || kept.name;
  kept.stopped_at = other.stopped_at || kept.stopped_at;
  addEditions(kept, other.sheets);
  if (other.first_games)
    kept.first_games = [...new Set([...(kept.first_games ?? []), ...other.first_games])];
  mergePractice(kept, other);
  const entries = new Map(kept.exercises.map((entry) => [subjectOf(entry), entry]));
  for (const theirs of other.exercises) {
    const ours = entries.get(subjectOf(theirs)) ?? theirs;
    entries.set(subjectOf(theirs), betterOf(ours, theirs, Math.max(ours.tries, theirs.tries)));
  }
  kept.exercises = [...entries.values()];
  for (const { game, rule, right, wrong } of other.rules) {
    const mine = tallyOf(kept, game, rule);
    Object.assign(mine, { right: Math.max(mine.right, right), wrong: Math.max(mine.wrong, wrong) });
  }
}

export class Gradebook {
  /**
   * @param {string} shelf Its key in the browser's storage.
   * @param {PageItems} sheet
   */
  constructor(shelf, sheet) {
    this.shelf = shelf;
    this.sheet = sheet;
    /** @type {Map<string | undefined, Entry>} The work on this page's items, by their ids. */
    this.entries = new Map();
    this.kept = noResults();
    /** Whether the browser has refused to store the results, so that only this page has them. */
    this.unsaved = false;
    this.change(() => {});
  }

  /** @param {string} id */
  entry(id) {
    return this.entries.get(id);
  }

  list() {
    this.entries.clear();
    for (const entry of this.kept.exercises) {
      const id = itemOf(entry, this.sheet);
      const earlier = this.entries.get(id);
      const best = earlier ? betterOf(earlier, entry, earlier.tries + entry.tries) : entry;
      this.entries.set(id, { ...best, onSheet: Boolean(this.sheet.edition) });
    }
  }

  /**
   * It starts from what is stored, as another tab may have added to that.
   * @param {(kept: Kept) => void} change
   */
  change(change) {
    try {
      const stored = !this.unsaved && localStorage.getItem(this.shelf);
      if (stored) this.kept = readResults(stored);
    } catch {
      this.unsaved = true; // What is there, perhaps a later release's, stays as it is.
    }
    this.list();
    change(this.kept);
    this.list();
    try {
      if (!this.unsaved) localStorage.setItem(this.shelf, JSON.stringify(this.kept));
    } catch {
      this.unsaved = true;
    }
  }

  /**
   * @param {{id: string, title: string, game: string, teaches: string[], question: boolean}}
   *   exercise
   * @param {Omit<Go, "at"> & {blamed?: string[], overPar?: boolean}} go
   */
  enter({ id, title, game, teaches, question }, { blamed = [], overPar = false, ...go }) {
    this.change((kept) => {
      const { outcome } = go;
      const { edition, items } = this.sheet;
      const subject = {
        id,
        sheet: edition?.title,
        shown: items.find((item) => item.id === id)?.shown,
      };
      /** @type {Entry} */
      const blank = { ...subject, title, tries: 0, solved: false, helped: false, attempts: [] };
      const soFar = this.entry(id) ?? blank;
      // Any answer to a question shows the right one, so only the first is evidence.
      if (!(question && (soFar.tries || soFar.helped))) {
        for (const rule of blamed) {
          tallyOf(kept, game, rule).wrong += 1;
          enterMiss(kept, game, rule);
        }
        for (const rule of outcome === "solved" && !soFar.solved ? teaches : [])
          tallyOf(kept, game, rule).right += 1;
      }
      if (outcome === "refused") return;
      const entry = kept.exercises.find((one) => subjectOf(one) === subjectOf(subject)) ?? blank;
      if (!entry.solved) {
        // Help that was had under another wording still counts.
        entry.helped ||= soFar.helped || outcome === "shown" || (question && outcome === "failed");
        entry.hinted ||= soFar.hinted;
        entry.lost = lostAfter(Math.max(entry.lost ?? 0, soFar.lost ?? 0), outcome, entry.hinted);
        entry.hinted ||= outcome === "hinted";
      }
      if (outcome === "solved")
        Object.assign(entry, {
          over_par: overPar && (entry.over_par || !entry.solved),
          solved: true,
        });
      entry.tries += Number(!["hinted", "shown"].includes(outcome));
      entry.attempts.push({
        at: Math.max(Date.now(), (soFar.attempts.at(-1)?.at ?? 0) + 1),
        ...go,
      });
      if (entry === blank) kept.exercises.push(entry);
      if (edition) addEditions(kept, [edition]);
      kept.stopped_at = id;
    });
  }

  download() {
    this.change(() => {});
    const stem = ["results", ...(this.kept.name.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-");
    return { name: `${stem}.json`, text: writeResults(this.kept) };
  }
}
