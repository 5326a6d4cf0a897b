/** Naming, downloading and resuming results in an exported page, as lessons/handing_in.py does with a kernel. */
/** @import { Gradebook } from "./gradebook.js" */
/** @import { Reply } from "./wire.js" */
import { fromBase64 } from "./bytes.js";
import { mergeResults, readResults, storable } from "./gradebook.js";
import { _ } from "./words.js";

/** @type {(one: string, other: string) => boolean} */
const sameName = (one, other) => new Set([one, other].map((name) => name.normalize("NFKC").toLowerCase().split(/\s+/).join(" "))).size === 1;

/**
 * @param {Gradebook} gradebook
 * @param {string} typed
 * @param {string} [choice]
 * @returns {Reply}
 */
export function nameResults(gradebook, typed, choice) {
  const [name, { kept }] = [storable(typed.replaceAll("\t", " ")), gradebook];
  if (choice === "afresh") {
    const download = gradebook.download();
    gradebook.startAfresh(name);
    return { download, notice: _("You start afresh. The earlier results have been downloaded as {file}.", { file: download.name }) };
  }
  if (!choice && kept.name && kept.exercises.length && !sameName(name, kept.name)) {
    return { confirm: _("These results are under the name {name}. Are they yours?", { name: kept.name }) };
  }
  gradebook.change((results) => (results.name = name));
  return {};
}

/**
 * @param {Gradebook} gradebook
 * @param {string} name
 * @returns {Reply}
 */
export function handInResults(gradebook, name) {
  if (!storable(name)) return { error: _("Type your name first, so that your teacher knows whose results these are.") };
  const reply = nameResults(gradebook, name);
  if (reply.confirm) return reply;
  const download = gradebook.download();
  return { download, notice: _("Your results are in {file}, among your downloads. Hand that file in.", { file: download.name }) };
}

/**
 * @param {Gradebook} gradebook
 * @param {string} data
 * @returns {Reply}
 */
export function takeInResults(gradebook, data) {
  let other;
  try {
    other = readResults(new TextDecoder().decode(fromBase64(data)));
  } catch (problem) {
    return { error: /** @type {Error} */ (problem).message };
  }
  const gaps = { name: gradebook.kept.name, other: other.name };
  if (gaps.name && gaps.other && !sameName(gaps.name, gaps.other)) {
    return { error: _("That file holds the results of {other}, and these are of {name}. Change the name here to {other} first, and try again.", gaps) };
  }
  gradebook.change((kept) => mergeResults(kept, other));
  return { notice: _("Your earlier results are back.") };
}
