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
