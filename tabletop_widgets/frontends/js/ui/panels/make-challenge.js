/** The panel in which a teacher makes a challenge of the moves just played. */
/** @import { TableView } from "../table.js" */
/** @import { Making } from "../../link/wire.js" */
import { button, html } from "../dom.js";
import { _ } from "../../view/words.js";

/**
 * @param {TableView} view
 * @param {{aim?: string, title?: string, add?: string, remove?: string, item?: string}} changes
 */
export function remake(view, changes) {
  const { making, subject } = view.screen;
  const title = /** @type {HTMLInputElement} */ (view.root.querySelector("[data-on=title]")).value;
  view.screen.said = {};
  return view.ask({ do: "make", node: subject.node, sure: true, aim: making?.aim, title, ...changes });
}

/** @param {Making} making */
export function makingPanel({ line, aims, aim, title, python, sheets }) {
  const goals = aims.map(({ key, label }) => button(label, "aim", { arg: key, pressed: key === aim, look: "tt-chip" }));
  const adding = sheets.map((sheet) => button(_("Add it to “{title}”", { title: sheet.title }), "addTo", { arg: sheet.title, look: "tt-main" }));
  const added = sheets.flatMap((sheet) => sheet.added.map(({ key, label }) => html`<div class="tt-row">
    <p>${_("Added to “{title}”: {item}", { title: sheet.title, item: label })}</p>
    ${button(_("Take it out"), "takeOut", { arg: JSON.stringify([sheet.title, key]) })}</div>`));
  return html`<p class="tt-prompt">${line}</p><div class="tt-row">${goals}</div>
    <div class="tt-row"><label>${_("Title (optional)")} <input type="text" data-on="title" maxlength="100" value="${title}"></label>
      ${adding}${button(_("Copy the Python"), "copy")}</div>
    ${!sheets.length && html`<p class="tt-small">${_("To add it to a worksheet, first run that worksheet's cell in this notebook.")}</p>`}
    ${added}<textarea class="tt-python" readonly rows="9" aria-label="${_("Python that makes this challenge")}">${python}</textarea>`;
}
