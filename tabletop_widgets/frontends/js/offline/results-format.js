/** The results file in an exported page. A test holds it to the verdicts of formats/results.py. */
/** @import { Edition, Shown } from "../link/wire.js" */
import { starsFromVersion3 } from "./stars.js";
import { _ } from "../view/words.js";

/**
 * @typedef {{at: number, outcome: string, moves?: string[], answer?: Record<string, string>}} Go
 * @typedef {{id: string, sheet?: string, shown?: Shown, title: string, tries: number,
 *   solved: boolean, helped: boolean, hinted?: boolean, over_par?: boolean, lost?: number,
 *   earlier_rule?: boolean, attempts: Go[], onSheet?: boolean}} Entry
 * @typedef {{game: string, rule: string, right: number, wrong: number}} Tally
 * @typedef {{game: string, rule?: string, setup?: string, made?: string, best?: string,
 *   at: number, day: number, streak: number}} Recall
 * @typedef {{format: string, version: number, name: string, sheets: Edition[], exercises: Entry[],
 *   rules: Tally[], stopped_at?: string, first_games?: string[], missed?: Recall[],
 *   mistakes?: Recall[]}} Kept
 * @typedef {(value: any) => boolean} Check
 */

const [RESULTS_FORMAT, RESULTS_VERSION] = ["tabletop-widgets results", 4];
const [RESULTS_BYTES, RESULTS_NESTING] = [7_500_000, 20];
export const ANSWER_CHARS = 2000;

/** @returns {Kept} */
export const noResults = () => ({
  format: RESULTS_FORMAT,
  version: RESULTS_VERSION,
  name: "",
  sheets: [],
  exercises: [],
  rules: [],
});

/**
 * Typed text, without what a results file may not hold.
 * @param {string} text
 */
export const storable = (text) => text.replace(/(?![\n\t])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "").trim();

/**
 * The same for all work on one item of one worksheet, in one wording.
 * @param {Pick<Entry, "id" | "sheet" | "shown">} entry
 */
export const subjectOf = ({ id, sheet = "", shown }) =>
  JSON.stringify([id, sheet, shown?.position, shown?.question, shown?.choices]);

/** @type {(most: number, lines?: boolean) => Check} */
const isText = (most, lines) => (value) => {
  if (typeof value !== "string") return false;
  const text = value
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replaceAll("\r\n", "\n")
    .trim();
  return [...text].length <= most && storable(text) === text && (lines || !/[\n\t]/.test(text));
};
/** @type {(most: number) => Check} */
const isWhole = (most) => (value) => Number.isInteger(value) && value >= 0 && value <= most;
/** @type {Check} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(check: Check, most?: number) => Check} */
const isListOf =
  (check, most = Infinity) =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(check);
/** @type {(check: Check) => Check} */
const ifGiven = (check) => (value) => value === undefined || check(value);
/** @type {(fields: Record<string, Check>) => Check} */
const isShaped = (fields) => (value) =>
  isObject(value) && Object.entries(fields).every(([key, check]) => check(value[key]));
/** @type {Check} */
const isFlag = (value) => typeof value === "boolean";
const [isLabel, isProse, isCount] = [isText(200), isText(ANSWER_CHARS, true), isWhole(1e9)];

/** @type {(topic: Record<string, Check>) => Check} */
const isSchedule = (topic) =>
  ifGiven(
    isListOf(
      isShaped({ game: isLabel, ...topic, at: isWhole(1e15), day: isCount, streak: isCount }),
    ),
  );

const isResults = isShaped({
  first_games: ifGiven(isListOf(isLabel, 200)),
  missed: isSchedule({ rule: isLabel }),
  mistakes: isSchedule({ setup: isText(4000), made: isLabel, best: isLabel }),
  name: isText(40),
  stopped_at: ifGiven(isLabel),
  sheets: isListOf(isShaped({ title: isLabel, items: isListOf(isLabel, 400) })),
  rules: isListOf(isShaped({ game: isLabel, rule: isLabel, right: isCount, wrong: isCount })),
  exercises: isListOf(
    isShaped({
      id: isLabel,
      sheet: ifGiven(isLabel),
      shown: ifGiven(
        isShaped({ position: isProse, question: isProse, choices: isListOf(isLabel, 12) }),
      ),
      title: isLabel,
      tries: isCount,
      solved: isFlag,
      helped: isFlag,
      hinted: ifGiven(isFlag),
      over_par: ifGiven(isFlag),
      lost: ifGiven(isCount),
      earlier_rule: ifGiven(isFlag),
      attempts: isListOf(
        isShaped({
          at: isWhole(1e15),
          outcome: (value) => ["solved", "failed", "answered", "hinted", "shown"].includes(value),
          moves: ifGiven(isListOf(isProse)),
          answer: ifGiven(
            (value) => isObject(value) && Object.entries(value).flat().every(isProse),
          ),
        }),
      ),
    }),
  ),
});

/**
 * JSON.parse alone would take the last of two like keys, and 1.0 for a whole number.
 * @param {string} text
 */
function parseStrictly(text) {
  /** @type {Set<string>[]} */
  const open = [];
  JSON.parse(text);
  return JSON.parse(
    text.replace(
      /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[[\]{}]|-?\d[\d.eE+-]*/g,
      (token, key, colon) => {
        if ("[{".includes(token) && open.push(new Set()) > RESULTS_NESTING) throw new SyntaxError();
        if ("]}".includes(token)) open.pop();
        const keys = open[open.length - 1];
        if (colon && keys.size === keys.add(JSON.parse(key)).size) throw new SyntaxError();
        return /^-?\d+[.eE]/.test(token) ? "0.5" : token;
      },
    ),
  );
}

/**
 * Earlier versions are migrated. Throws an error that says what is wrong with the file.
 * @param {string} text
 * @returns {Kept}
 */
export function readResults(text) {
  let file;
  try {
    file = text.length <= RESULTS_BYTES && parseStrictly(text);
  } catch {
    throw new Error(
      _("That file cannot be read as results. Choose the one that you downloaded, unchanged."),
    );
  }
  if (file?.format !== RESULTS_FORMAT) throw new Error(_("That is not a file of results."));
  if (file.version > RESULTS_VERSION)
    throw new Error(_("That file comes from a newer release than this page."));
  if (file.version === 1 && isListOf(isObject)(file.exercises))
    for (const entry of file.exercises) entry.attempts = [];
  if (file.version < 3) file.sheets = [];
  /** @type {(keys: string[]) => boolean} */
  const distinct = (keys) => new Set(keys).size === keys.length;
  /** @type {Kept} */
  const kept = { ...file, version: RESULTS_VERSION };
  const sound =
    [1, 2, 3, 4].includes(file.version) &&
    isResults(kept) &&
    distinct(kept.exercises.map(subjectOf)) &&
    distinct(kept.rules.map(({ game, rule }) => `${game}\n${rule}`));
  if (!sound) throw new Error(_("That file of results is damaged."));
  if (file.version < 4) kept.exercises.forEach(starsFromVersion3);
  return kept;
}

/**
 * In ASCII, so that no editor or messaging app can garble it for good.
 * @param {Kept} kept
 */
export function writeResults(kept) {
  /** @param {string} letter */
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(kept, null, 1).replace(/[\u007f-\uffff]/g, escaped)}\n`;
}
