/** The forms: a new game, who sits where, and the position editor. */
/** @import { Editing, Form } from "../../link/wire.js" */
import { button, field, html, options } from "../dom.js";
import { _ } from "../../view/words.js";

/**
 * @param {Form} form
 * @param {boolean} named Whether the names can be changed.
 */
function chairs({ seats, bots }, named) {
  const rows = seats.map(({ name, bot }, n) => {
    const number = n + 1;
    return html`<div>${named ? field(_("Name of player {number}", { number }), `name${number}`, name) : html`<b>${name}</b>`}
      <select name="bot${number}" aria-label="${_("Who plays player {number}", { number })}">${options(bots, bot)}</select></div>`;
  });
  return html`<div class="tt-fields">${rows}</div><p class="tt-small">${_("Two or more people take turns at this screen.")}</p>`;
}

/** @param {Form} form */
export function newGameForm(form) {
  const { games, game, settings, seed } = form;
  return html`<form data-on="form"><div class="tt-fields">${field(_("Game"), "game", game, games)}
      ${settings.map(({ name, label, value, choices }) => field(label, name, value, choices))}
      ${field(_("Deal number (empty for a fresh one)"), "seed", seed)}</div>${chairs(form, true)}
    <div class="tt-row">${button(_("Start"), "start", { look: "tt-main" })}</div></form>`;
}

/** @param {Form} form */
export function seatingForm(form) {
  return html`<form><p>${_("This file does not say who played which seat, so no hand is shown yet.")}</p>${chairs(form, false)}
    <div class="tt-row">${button(_("Sit down"), "sit", { look: "tt-main" })}${button(_("Watch with all cards open"), "watch")}</div></form>`;
}

/** @param {Editing} editor */
export function editorFields({ fields, python }) {
  const groups = [...new Set(fields.map(({ group }) => group))].map((title) => {
    const inputs = fields.map(({ group, label, value, choices }, n) => group === title && field(label, n, value, choices));
    return html`<fieldset><legend>${title}</legend><div class="tt-fields">${inputs}</div></fieldset>`;
  });
  return html`<div class="tt-editor" data-on="field">
    <p class="tt-small">${_("Drag a piece, or pick it and then where it goes, or type below. For a card that nobody has seen, type ? and one is dealt.")}</p>
    ${groups}<textarea class="tt-python" readonly rows="3" aria-label="${_("Python that rebuilds this position")}">${python}</textarea>
    ${button(_("Copy the Python"), "copy", { off: !python })}</div>`;
}
