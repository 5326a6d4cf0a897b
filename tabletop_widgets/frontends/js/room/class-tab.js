/** The desk's first tab: who is where, and one learner's attempts. */
/** @import { Desk, Details, Door, Learner } from "../link/wire.js" */
/** @import { TableView } from "../ui/table.js" */
import { button } from "../view/button.js";
import { answersIn, onEnter, unlessTyping } from "../view/fields.js";
import { html, keyed, repeat } from "../view/html.js";
import { _ } from "../view/words.js";
import { guardedButton, orderButton, sendOrder } from "./desk-buttons.js";

/**
 * @param {number} done
 * @param {number} count
 */
function progress(done, count) {
  return html`<span class="tt-so-far" style="--tt-share:${(100 * done) / count}%"></span>`;
}

/**
 * @param {TableView} view
 * @param {Learner} learner
 * @param {number} count
 */
function learnerTile(view, { number, name, here, where, done, stuck, rule }, count) {
  const help = rule ? _("Could use help with “{rule}”", { rule }) : _("Could use help");
  const label = html`<b><bdi>${name}</bdi></b>
    <span class="tt-small">${_("{done} of {count}", { done, count })}</span>
    ${progress(done, count)}
    <span>${here ? where : _("Away")}</span>${stuck && html`<strong>${help}</strong>`}`;
  const look = `tt-learner ${stuck ? "tt-stuck" : ""} ${here ? "" : "tt-away"}`;
  const open = () => sendOrder(view, { do: "learner", guest: number });
  return html`<li>${button(label, open, { act: "learner", arg: number, look })}</li>`;
}

/**
 * @param {TableView} view
 * @param {Details} details
 */
function renameForm(view, { number: guest, name }) {
  /** @param {string} typed */
  const rename = async (typed) => {
    const { error } = await sendOrder(view, { do: "rename", guest, name: typed });
    if (error === undefined) await sendOrder(view, { do: "learner", guest: 0 });
  };
  return html`<form class="tt-row">
    <input type="text" name="name" maxlength="40" aria-label=${_("Name")}
      .value=${unlessTyping(name)} @keydown=${onEnter(rename)}>
    ${button(_("Rename"), (pressed) => rename(answersIn(pressed).name), { act: "rename" })}
  </form>`;
}

/**
 * @param {TableView} view
 * @param {Details} details
 */
function learnerDetails(view, details) {
  const { number: guest, name, attempts, vacant } = details;
  const back = orderButton(
    view,
    _("Back to the class"),
    { do: "learner", guest: 0 },
    { act: "learner", arg: 0 },
  );
  const chips = attempts.map(({ key, label }) =>
    orderButton(
      view,
      label,
      { do: "attempt", guest, key },
      { act: "attempt", arg: key, look: "tt-chip" },
    ),
  );
  const question = _("For a new phone or browser. The old one is shut out.");
  const free = vacant
    ? html`<p>${_("Whoever joins next as {name} takes over this place.", { name })}</p>`
    : guardedButton(
        view,
        _("Let them join again"),
        { do: "free", guest },
        { act: "free", question },
      );
  const removal = { act: "remove", question: _("Remove {name} from the room?", { name }) };
  return html`<div class="tt-row">${back}${keyed(guest, renameForm(view, details))}</div>
    <p class="tt-prompt">${attempts.length ? _("Put an attempt on the table:") : _("No attempts yet.")}</p>
    <div class="tt-row">${chips}</div>
    <div class="tt-row">${free}${guardedButton(view, _("Remove"), { do: "remove", guest }, removal)}</div>`;
}

/**
 * @param {TableView} view
 * @param {Door} door
 * @param {Desk} desk
 */
export function classTab(view, { items }, { learners, stars, rules, details, aside }) {
  if (details) return learnerDetails(view, details);
  const footnote = aside && html`<p>${aside}</p>`;
  if (!learners.length) {
    const words = _(
      "Nobody has joined yet. Learners scan the code, type a name, and can start at once.",
    );
    return html`<p class="tt-intro">${words}</p>${footnote}`;
  }
  const tiles = repeat(
    learners,
    ({ number }) => number,
    (one) => learnerTile(view, one, items.length),
  );
  const done = learners.reduce((sum, one) => sum + one.done, 0);
  return html`<div class="tt-together">
      <b>${_("All together")}</b>${progress(done, learners.length * items.length)}
      <span class="tt-star-count" role="img"
        aria-label=${_("Stars: {count}", { count: stars })}><i>★</i> ${stars}</span>
    </div>
    ${rules && html`<p class="tt-box tt-tip">${_("Worth explaining again: {rules}", { rules })}</p>`}
    <ul class="tt-learners">${tiles}</ul>${footnote}`;
}
