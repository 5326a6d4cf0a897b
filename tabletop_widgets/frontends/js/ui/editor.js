/** The position editor's fields and its verdict, beside the board. */
/** @import { EditorPanel } from "../link/wire.js" */
/** @import { TableView } from "./table.js" */
import { button } from "../view/button.js";
import { field, listField, withValue } from "../view/fields.js";
import { html } from "../view/html.js";
import { box } from "../view/notice.js";
import { _ } from "../view/words.js";

/**
 * @param {TableView} view
 * @param {EditorPanel} editor
 */
export function editorFields(view, { fields, python }) {
  const groups = [...new Set(fields.map(({ group }) => group))].map((title) => {
    const inputs = fields.map(
      ({ group, label, several, value, choices }, n) =>
        group === title && (several ? listField(label, n, value) : field(label, n, value, choices)),
    );
    return html`<fieldset><legend>${title}</legend><div class="tt-fields">${inputs}</div></fieldset>`;
  });
  const set = withValue((value, { name }) => view.ask({ do: "set", field: Number(name), value }));
  const help = _(
    "Drag a piece, or pick it and then where it goes, or type below. For a card that nobody has seen, type ? and one is dealt.",
  );
  return html`<div class="tt-editor" data-on="field" @input=${set}>
    <p class="tt-small">${help}</p>${groups}
    <textarea class="tt-python" readonly rows="3" .textContent=${python}
      aria-label=${_("Python that rebuilds this position")}></textarea>
    ${copyButton(view, python)}</div>`;
}

/**
 * It copies the `.tt-python` field beside it.
 * @param {TableView} view
 * @param {string} python
 */
export function copyButton(view, python) {
  /** @param {Element} clicked */
  const copy = async (clicked) => {
    const source = clicked.closest(".tt-editor, .tt-panel")?.querySelector("textarea[readonly]");
    /** @type {HTMLTextAreaElement | undefined} */ (source)?.select();
    // The clipboard is closed to pages served over plain HTTP.
    const copied = await navigator.clipboard?.writeText(python).then(
      () => true,
      () => false,
    );
    const own = () =>
      copied ? _("Copied.") : _("The line is selected: press Ctrl+C or ⌘C to copy it.");
    view.show({ said: { own } });
  };
  return button(_("Copy the Python"), copy, { act: "copy", off: !python });
}

/** @param {EditorPanel} editor */
export function editorVerdict({ problems, remarks }) {
  const list = (/** @type {string[]} */ lines) =>
    html`<ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
  return problems.length
    ? box("tt-bad", [html`<b>${_("This position is impossible:")}</b>`, list(problems)])
    : box("tt-good", [
        remarks.length
          ? _("This position can be played, but no real game would reach it:")
          : _("This position can be played."),
        list(remarks),
      ]);
}
