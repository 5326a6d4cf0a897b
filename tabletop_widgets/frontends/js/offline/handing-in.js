/**
 * Saying who is working, handing in and resuming in an exported page, as
 * teaching/results/learner.py and teaching/table/handing_in.py do with a kernel.
 */
/** @import { Learners } from "./learners.js" */
/** @import { Command, Reply } from "../link/wire.js" */
import { fromBase64 } from "../link/bytes.js";
import { mergeResults } from "./gradebook.js";
import { hasWork, sameName } from "./learners.js";
import { readResults, storable } from "./results-format.js";
import { _ } from "../view/words.js";

/** @type {(confirm: string, choices: Record<string, string>) => Reply} */
const askBack = (confirm, choices) => ({
  confirm,
  choices: Object.entries(choices).map(([key, label]) => ({ key, label })),
});

/** @param {string} name */
function isItYours(name) {
  const apart = _("No: keep it apart from mine");
  if (!name)
    return askBack(_("There is work here with no name on it. Is it yours?"), {
      mine: _("Yes: put my name on it"),
      apart,
    });
  return askBack(_("The work here is under the name {name}. Is it yours?", { name }), {
    mine: _("Yes: change the name on it"),
    apart,
  });
}

/** @param {string} typed */
const nameIn = (typed) =>
  /[\p{L}\p{N}]/u.test(typed) ? storable(typed).split(/\s+/).join(" ") : "";
const nameNeeded = () => ({
  error: _("Type your name first, so that your teacher knows whose results these are."),
});

/**
 * @param {Learners} learners
 * @param {Extract<Command, {do: "name"}>} command
 * @returns {Reply}
 */
export function sayName(learners, { name: typed, choice }) {
  const name = nameIn(typed);
  if (!name) return nameNeeded();
  learners.refresh();
  if (!choice && learners.named(name).some(hasWork)) {
    return askBack(
      _(
        "Somebody called {name} has worked here before. If that was not you, add your surname to your name.",
        { name },
      ),
      { back: _("That was me") },
    );
  }
  if (!choice && learners.named("").length) return isItYours("");
  learners.become(name, choice === "mine" ? learners.named("") : []);
  return {};
}

/**
 * @param {Learners} learners
 * @param {Extract<Command, {do: "hand-in"}>} command
 * @returns {Reply}
 */
export function handInResults(learners, { name: typed, choice, as_text: asText }) {
  const [name, { current }] = [nameIn(typed), learners];
  if (!name) return nameNeeded();
  learners.refresh();
  if (!choice && !sameName(name, current.kept.name)) {
    if (learners.named(name).some(hasWork))
      return askBack(_("{name} has other work here too. Is it all yours?", { name }), {
        mine: _("Yes: put it together"),
      });
    if (current.kept.name && hasWork(current)) return isItYours(current.kept.name);
  }
  learners.become(name, choice === "apart" ? [] : [current]);
  if (choice === "apart") return { notice: _("You are now working as {name}.", { name }) };
  const download = learners.current.download();
  if (asText) return { text: download.text };
  // A page is never told whether its download was allowed, and a sandboxed frame's is not.
  return {
    download,
    notice: _(
      "Look for {file} in your downloads, and hand it in. If it is not there, press “Hand in as text”.",
      { file: download.name },
    ),
  };
}

/**
 * @param {Learners} learners
 * @param {Extract<Command, {do: "take-in"}>} command
 * @returns {Reply}
 */
export function takeInResults(learners, { data, choice }) {
  let other;
  try {
    other = readResults(new TextDecoder().decode(fromBase64(data)));
  } catch (problem) {
    return { error: /** @type {Error} */ (problem).message };
  }
  learners.refresh();
  const [{ name }, { current }] = [other, learners];
  if (name && !sameName(name, current.kept.name)) {
    if (hasWork(current) && !choice) {
      const both = _(
        "Those are the results of {name}. Is the work that is already here {name}'s too?",
        { name },
      );
      return askBack(both, { mine: _("Yes: put it together"), apart: _("No: keep it apart") });
    }
    learners.become(name, choice === "mine" ? [current] : []);
  }
  learners.current.change((kept) => mergeResults(kept, other));
  return { notice: _("Your earlier results are back.") };
}
