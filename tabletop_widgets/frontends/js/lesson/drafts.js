/**
 * Answers that are typed but not yet sent. The browser keeps them, so that they outlast the page
 * and the kernel.
 */
import { ifStorable, storedKeys } from "./storage.js";

/** @typedef {{text: string, title: string, sheet: string}} Draft */

/**
 * @type {Map<string, string | null>} What the browser would not store lasts as long as the page.
 */
const unstoredDrafts = new Map();

/** @param {string} owner */
const draftsPrefix = (owner) => `tabletop-widgets draft ${JSON.stringify(owner)} `;

/**
 * @param {string} owner
 * @param {string} name
 * @returns {Draft | null}
 */
export function readDraft(owner, name) {
  const key = draftsPrefix(owner) + name;
  const stored = () =>
    unstoredDrafts.has(key) ? unstoredDrafts.get(key) : localStorage.getItem(key);
  return ifStorable(() => JSON.parse(stored() ?? "null")) ?? null;
}

/**
 * Each has a key of its own, so that two tabs leave each other's alone.
 * @param {string} owner
 * @param {string} name
 * @param {Draft | null} draft
 */
export function keepDraft(owner, name, draft) {
  const [key, stored] = [draftsPrefix(owner) + name, draft && JSON.stringify(draft)];
  unstoredDrafts.set(key, stored);
  if (!owner) return; // It would be shown to whoever came next.
  ifStorable(() => {
    if (stored) localStorage.setItem(key, stored);
    else localStorage.removeItem(key);
    unstoredDrafts.delete(key);
  });
}

/**
 * @param {string} owner
 * @returns {[string, Draft][]} Each with its name.
 */
export function draftsOf(owner) {
  const prefix = draftsPrefix(owner);
  const names = [...new Set([...storedKeys(), ...unstoredDrafts.keys()])]
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
  return names.flatMap((name) => {
    const draft = readDraft(owner, name);
    return draft ? [/** @type {[string, Draft]} */ ([name, draft])] : [];
  });
}

/**
 * A learner's drafts follow a change of name.
 * @param {string} from
 * @param {string} to
 */
export function moveDrafts(from, to) {
  for (const [name, draft] of from === to ? [] : draftsOf(from)) {
    keepDraft(to, name, draft);
    keepDraft(from, name, null);
  }
}
