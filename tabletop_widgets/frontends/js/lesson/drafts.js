/**
 * Answers that are typed but not yet sent. The browser keeps them, so that they outlast the page
 * and the kernel.
 */
import { keep, keptKeys, readKept } from "./storage.js";

/** @typedef {{text: string, title: string, sheet: string}} Draft */

/** @param {string} owner */
const draftsPrefix = (owner) => `tabletop-widgets draft ${JSON.stringify(owner)} `;

/**
 * @param {string} owner
 * @param {string} name
 * @returns {Draft | null}
 */
export function readDraft(owner, name) {
  return readKept(draftsPrefix(owner) + name);
}

/**
 * Each has a key of its own, so that two tabs leave each other's alone.
 * @param {string} owner
 * @param {string} name
 * @param {Draft | null} draft
 */
export function keepDraft(owner, name, draft) {
  // With no owner, it would be shown to whoever came next.
  keep(draftsPrefix(owner) + name, draft, Boolean(owner));
}

/**
 * @param {string} owner
 * @returns {[string, Draft][]} Each with its name.
 */
export function draftsOf(owner) {
  const prefix = draftsPrefix(owner);
  const names = keptKeys()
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
