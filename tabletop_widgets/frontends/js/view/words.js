/** The page's words. Babel finds each call of `_`, and Python sends the viewer's catalogue. */

/** @type {Record<string, string>} */
let catalogue = {};

/**
 * Tables in one page may differ in language, so each calls this before it draws.
 * @param {Record<string, string>} words
 */
export function speak(words) {
  catalogue = words;
}

/**
 * @param {string} template A whole sentence or label, with {named} gaps.
 * @param {Record<string, unknown>} [gaps]
 */
export function _(template, gaps) {
  const words = catalogue[template] ?? template;
  return gaps ? words.replace(/\{(\w+)\}/g, (_gap, name) => String(gaps[name])) : words;
}
