/** Who is working: their name on the screen, and the form on which somebody says so. */
/** @import { Said } from "../state/screen.js" */
/** @import { Who } from "../link/wire.js" */
import { button, html } from "../ui/dom.js";
import { _ } from "../view/words.js";

/** @param {Who} [who] */
export function nameBadge(who) {
  if (!who?.name || who.asking) return "";
  return button(html`<b translate="no">${who.name}</b> <span>${_("Not you?")}</span>`, "notYou", { look: "tt-name-badge" });
}

/**
 * A question that a command has asked back, with a button for each answer.
 * @param {Said} said
 */
export function askedBack({ confirm, choices }) {
  return confirm && html`<div class="tt-box" role="alert"><p>${confirm}</p>
    <div class="tt-row">${choices?.map(({ key, label }) => button(label, "answerBack", { arg: key }))}</div></div>`;
}

/**
 * There is no form element, since a sandboxed frame submits none.
 * @param {Who} who
 * @param {Said} said
 */
export function whoForm({ known }, said) {
  return html`<div class="tt-row"><label>${_("Your name")} <input type="text" data-enter="sayWho" maxlength="40" autocomplete="off" enterkeyhint="go"></label>
      ${button(_("That is me"), "sayWho", { look: "tt-main" })}</div>
    <div>${askedBack(said)}</div>
    ${known.length > 0 && html`<p>${_("Have you worked here before?")}</p>
      <div class="tt-row">${known.map((name) => button(_("I am {name}", { name }), "comeBack", { arg: name }))}</div>`}
    <p class="tt-small">${_("Your name goes on the results that you hand in. Each person's work is kept apart.")}</p>`;
}
