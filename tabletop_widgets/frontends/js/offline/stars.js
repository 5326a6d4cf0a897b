/** What costs a star in an exported page, as in `Standing` of formats/results.py. */
/** @import { Entry } from "./results-format.js" */

export const STARS = 3;
const MOST_LOST = STARS - 1;

/**
 * @param {number} lost So far.
 * @param {string} outcome
 * @param {boolean} [hinted] Whether the hint has been paid for.
 */
export function lostAfter(lost, outcome, hinted) {
  /** @type {Record<string, number>} */
  const cost = { failed: 1, hinted: Number(!hinted), shown: MOST_LOST };
  return Math.min(MOST_LOST, lost + (cost[outcome] ?? 0));
}

/**
 * What is solved keeps its stars. What is still open is judged by today's rule.
 * @param {Entry} entry
 */
export function starsFromVersion3(entry) {
  const { solved, helped, hinted, attempts } = entry;
  const outcomes = attempts.map(({ outcome }) => outcome);
  const solvedAt = outcomes.includes("solved") ? outcomes.indexOf("solved") : undefined;
  const earlier = helped ? MOST_LOST : Number(hinted ?? 0);
  const today = outcomes
    .slice(0, solvedAt)
    .reduce((lost, outcome, n) => lostAfter(lost, outcome, outcomes.indexOf(outcome) < n), 0);
  entry.earlier_rule = solved;
  entry.lost = solved || !attempts.length ? earlier : today;
}
