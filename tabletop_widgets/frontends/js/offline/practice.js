/** An exported page has no Practise. It keeps the schedule as formats/practice.py does. */
/** @import { Kept, Recall } from "./results-format.js" */

const KEPT_MISTAKES = 30;
const DAY_MS = 86_400_000;

/** @type {(a: Recall, b: Recall) => number} */
const byTime = (a, b) => a.at - b.at || a.day - b.day || a.streak - b.streak;

/**
 * The later entry on each topic, the latest last.
 * @param {Recall[]} [ours]
 * @param {Recall[]} [theirs]
 */
function merged(ours = [], theirs = []) {
  /** @param {Recall} one */
  const topic = ({ game, rule, setup, made, best }) =>
    JSON.stringify([game, rule, setup, made, best]);
  const latest = new Map([...ours, ...theirs].sort(byTime).map((one) => [topic(one), one]));
  return [...latest.values()].sort(byTime);
}

/**
 * @param {Kept} kept
 * @param {Kept} other
 */
export function mergePractice(kept, other) {
  if (other.missed) kept.missed = merged(kept.missed, other.missed);
  if (other.mistakes) kept.mistakes = merged(kept.mistakes, other.mistakes).slice(-KEPT_MISTAKES);
}

/**
 * @param {Kept} kept
 * @param {string} game
 * @param {string} rule
 */
export function enterMiss(kept, game, rule) {
  const now = new Date();
  const earlier = (kept.missed ?? []).filter((one) => one.game === game && one.rule === rule);
  const at = Math.max(now.getTime(), ...earlier.map((one) => one.at + 1));
  const day = Math.floor((now.getTime() - now.getTimezoneOffset() * 60_000) / DAY_MS);
  kept.missed = merged(kept.missed, [{ game, rule, at, day, streak: 0 }]);
}
