/**
 * Finds a learner's work again after a typo is mended, as teaching/results/item_matching.py and
 * text/likeness.py do.
 */
/** @import { Entry } from "./results-format.js" */
/** @import { PageItems } from "../link/wire.js" */

/** @param {string} text */
const wordsIn = (text) => [
  ...(text
    .normalize("NFKC")
    .toLowerCase()
    .match(/[+\-−]?[0-9]+|[<>=%]|\p{L}+/gu) ?? []),
];

/** @type {(one: string, other: string) => boolean} */
function isTypo(one, other) {
  if (
    Math.max(one.length, other.length) < 3 ||
    [...(one + other)].some((c) => c === c.toUpperCase())
  )
    return false;
  let start = 0;
  while (start < one.length && one[start] === other[start]) start += 1;
  const [a, b] = [one.slice(start), other.slice(start)];
  return (
    [a.slice(1), a.slice(1, 2) + a.slice(0, 1) + a.slice(2)].includes(b) ||
    [a, a.slice(1)].includes(b.slice(1))
  );
}

/** @type {(old: string, now: string) => boolean} */
export function sameButForTypos(old, now) {
  const [before, after] = [wordsIn(old), wordsIn(now)];
  return (
    old === now ||
    (before.length > 0 &&
      before.length === after.length &&
      before.every((word, n) => word === after[n] || isTypo(word, after[n])))
  );
}

/**
 * The id of the item that an entry is of, if the page has it.
 * @param {Entry} entry
 * @param {PageItems} sheet
 */
export function itemOf({ id, sheet: title, shown: then }, { edition, items }) {
  if (!edition || !then) return id;
  if (title && title !== edition.title) return undefined;
  const near = items.filter(
    ({ id: other, stated, shown: now }) =>
      now.position === then.position &&
      ((stated && other === id) || sameButForTypos(then.question, now.question)) &&
      now.choices.length === then.choices.length &&
      then.choices.every((old) => now.choices.some((choice) => sameButForTypos(old, choice))),
  );
  return near.length === 1 ? near[0].id : near.find((item) => item.id === id)?.id;
}
