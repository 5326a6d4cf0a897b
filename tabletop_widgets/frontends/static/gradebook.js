/** A learner's results in an exported page, kept as lessons/gradebook.py and formats/results.py keep them. */
import { _ } from "./words.js";

/**
 * @typedef {{at: number, outcome: string, moves?: string[], answer?: Record<string, string>}} Go
 * @typedef {{id: string, title: string, tries: number, solved: boolean, helped: boolean, hinted?: boolean,
 *   over_par?: boolean, attempts: Go[]}} Entry
 * @typedef {{game: string, rule: string, right: number, wrong: number}} Tally
 * @typedef {{format: string, version: number, name: string, exercises: Entry[], rules: Tally[], stopped_at?: string}} Kept
 */

const [RESULTS_FORMAT, RESULTS_VERSION] = ["tabletop-widgets results", 2];

/** @returns {Kept} */
const noResults = () => ({ format: RESULTS_FORMAT, version: RESULTS_VERSION, name: "", exercises: [], rules: [] });

/** @param {Entry} [entry] */
export const starsOf = (entry) => (!entry?.solved ? 0 : entry.helped ? 1 : 3 - Number(entry.hinted ?? 0) - Number(entry.over_par ?? 0));

/** @param {Entry} [entry] */
export const isDone = (entry) => Boolean(entry?.solved || entry?.attempts.some(({ outcome }) => outcome === "answered"));

/** @param {Entry} [entry] */
export function gradeOf(entry) {
  if (entry?.solved) return entry.helped ? "helped" : "solved";
  return isDone(entry) ? "answered" : entry?.tries || entry?.helped || entry?.hinted ? "tried" : "new";
}

/**
 * Typed text, without what a results file may not hold.
 * @param {string} text
 */
export const storable = (text) => text.replace(/(?![\n\t])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "").trim();

/**
 * @param {any} value
 * @param {Record<string, string>} types
 */
const shaped = (value, types) => Object.entries(types).every(([key, type]) => typeof value?.[key] === type);

/**
 * Throws an error that says what is wrong with the file.
 * @param {string} text
 * @returns {Kept}
 */
export function readResults(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error(_("That file cannot be read as results. Choose the one that you downloaded, unchanged."));
  }
  if (file?.format !== RESULTS_FORMAT) throw new Error(_("That is not a file of results."));
  if (file.version > RESULTS_VERSION) throw new Error(_("That file comes from a newer release than this page."));
  /** @type {(list: any, check: (item: any) => boolean) => boolean} */
  const all = (list, check) => Array.isArray(list) && list.every(check);
  const sound =
    shaped(file, { name: "string", version: "number" }) &&
    all(file.rules, (tally) => shaped(tally, { game: "string", rule: "string", right: "number", wrong: "number" })) &&
    all(file.exercises, (entry) =>
      shaped(entry, { id: "string", title: "string", tries: "number", solved: "boolean", helped: "boolean" }) &&
      all((entry.attempts ??= []), (go) => shaped(go, { at: "number", outcome: "string" })));
  if (!sound) throw new Error(_("That file of results is damaged."));
  return file;
}

/**
 * @param {Kept} kept
 * @param {string} game
 * @param {string} rule
 */
function tallyOf({ rules }, game, rule) {
  return rules.find((tally) => tally.game === game && tally.rule === rule) ?? rules[rules.push({ game, rule, right: 0, wrong: 0 }) - 1];
}

/**
 * Keep the most of each, so that taking in one file twice changes nothing.
 * @param {Kept} kept
 * @param {Kept} other
 */
export function mergeResults(kept, other) {
  kept.name = other.name || kept.name;
  kept.stopped_at = other.stopped_at || kept.stopped_at;
  /** @param {Entry} entry */
  const rank = (entry) => 4 * Number(entry.solved && !entry.helped) + starsOf(entry);
  for (const theirs of other.exercises) {
    const ours = kept.exercises.find(({ id }) => id === theirs.id) ?? kept.exercises[kept.exercises.push(theirs) - 1];
    const best = rank(theirs) > rank(ours) ? theirs : ours;
    const goes = new Map([...ours.attempts, ...theirs.attempts].map((go) => [`${go.at} ${go.outcome}`, go]));
    Object.assign(ours, {
      solved: best.solved,
      over_par: Boolean(best.over_par),
      tries: Math.max(ours.tries, theirs.tries),
      helped: best.solved ? best.helped : ours.helped || theirs.helped,
      hinted: Boolean(best.solved ? best.hinted : ours.hinted || theirs.hinted),
      attempts: [...goes.values()].sort((a, b) => a.at - b.at),
    });
  }
  for (const { game, rule, right, wrong } of other.rules) {
    const mine = tallyOf(kept, game, rule);
    Object.assign(mine, { right: Math.max(mine.right, right), wrong: Math.max(mine.wrong, wrong) });
  }
}

export class Gradebook {
  /** @param {string} shelf Its key in the browser's storage. */
  constructor(shelf) {
    this.shelf = shelf;
    this.kept = noResults();
    /** Whether the browser has refused to store the results, so that only this page has them. */
    this.unsaved = false;
    this.change(() => {});
  }

  /** @param {string} id */
  entry(id) {
    return this.kept.exercises.find((entry) => entry.id === id);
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
    change(this.kept);
    try {
      if (!this.unsaved) localStorage.setItem(this.shelf, JSON.stringify(this.kept));
    } catch {
      this.unsaved = true;
    }
  }

  /** @param {string} name */
  startAfresh(name) {
    this.change(() => (this.kept = { ...noResults(), name }));
  }

  /**
   * @param {{id: string, title: string, game: string, teaches: string[], question: boolean}} exercise
   * @param {Omit<Go, "at"> & {blamed?: string[], hinted?: boolean, overPar?: boolean}} go
   */
  enter({ id, title, game, teaches, question }, { blamed = [], hinted = false, overPar = false, ...go }) {
    this.change((kept) => {
      const { outcome } = go;
      const entry = this.entry(id) ?? { id, title, tries: 0, solved: false, helped: false, attempts: [] };
      // Any answer to a question shows the right one, so only the first is evidence.
      if (!(question && entry.tries)) {
        for (const rule of blamed) tallyOf(kept, game, rule).wrong += 1;
        for (const rule of outcome === "solved" && !entry.solved ? teaches : []) tallyOf(kept, game, rule).right += 1;
      }
      if (outcome === "refused") return;
      if (!entry.solved) {
        entry.helped ||= outcome === "shown" || (question && outcome === "failed");
        entry.hinted ||= hinted;
      }
      if (outcome === "solved") Object.assign(entry, { over_par: overPar && (entry.over_par || !entry.solved), solved: true });
      entry.tries += Number(!["hinted", "shown"].includes(outcome));
      entry.attempts.push({ at: Math.max(Date.now(), (entry.attempts.at(-1)?.at ?? 0) + 1), ...go });
      if (!this.entry(id)) kept.exercises.push(entry);
      kept.stopped_at = id;
    });
  }

  download() {
    this.change(() => {});
    const stem = ["results", ...(this.kept.name.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-");
    return { name: `${stem}.json`, text: JSON.stringify(this.kept, null, 1) };
  }
}
