/** The browser's storage, which a sandboxed frame or a private window may be refused. */

/**
 * @template T
 * @param {() => T} deed
 * @returns {T | undefined} Nothing if it was refused.
 */
export function ifStorable(deed) {
  try {
    return deed();
  } catch {
    return undefined;
  }
}

export const storedKeys = () => ifStorable(() => Object.keys(localStorage)) ?? [];

/** @type {Map<string, string | null>} What the browser does not store lasts as long as the page. */
const unstored = new Map();

export const keptKeys = () => [...new Set([...storedKeys(), ...unstored.keys()])];

/** @param {string} key */
export function readKept(key) {
  const stored = () => (unstored.has(key) ? unstored.get(key) : localStorage.getItem(key));
  return ifStorable(() => JSON.parse(stored() ?? "null")) ?? null;
}

/**
 * @param {string} key
 * @param {object | null} value Null removes it.
 * @param {boolean} [lasting] Whether it is to outlast the page.
 */
export function keep(key, value, lasting = true) {
  const stored = value && JSON.stringify(value);
  unstored.set(key, stored);
  if (!lasting) return;
  ifStorable(() => {
    if (stored) localStorage.setItem(key, stored);
    else localStorage.removeItem(key);
    unstored.delete(key);
  });
}
