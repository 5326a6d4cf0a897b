/** Making a demo: the panel in which a note is written, and the one that gives its Python. */
/** @import { TableView } from "../table.js" */
import { forgetNote, revise, unsavedNote } from "../../state/note-draft.js";
import { button } from "../../view/button.js";
import { unlessTyping, withValue } from "../../view/fields.js";
import { html } from "../../view/html.js";
import { _ } from "../../view/words.js";
import { copyButton } from "../editor.js";

/**
 * A note shows at its move's last step, so it is written there.
 * @param {TableView} view
 */
export async function openNote(view) {
  const { entry, last, note } = view.now.move;
  view.store.go(last);
  const { draft: name, landmarks = [] } = await view.change({ do: "landmarks" });
  if (!name || view.now.move.entry.id !== entry.id) return;
  const { text = "", marks = [], ask = false } = unsavedNote(name) ?? note ?? {};
  view.screen.draft = { name, text, marks, ask, landmarks };
  view.open("note");
}

/** @param {TableView} view */
export function notePanel(view) {
  const { subject, draft } = view.screen;
  const save = async () => {
    const { text, marks, ask } = view.screen.draft;
    const saved = await view.finish({ do: "note", node: subject.node, text, marks, ask });
    if (saved) forgetNote(draft.name);
  };
  const discard = () => {
    forgetNote(draft.name);
    view.open("");
  };
  const write = withValue((text) => revise(view, { text }));
  const tick = withValue((_value, { checked }) => revise(view, { ask: checked }));
  const list = withValue((typed) =>
    revise(view, { marks: typed.split(/[,、]/).flatMap((mark) => mark.trim() || []) }),
  );
  const body = html`<div class="tt-note-editor">
    <textarea maxlength="2000" rows="3" aria-label=${_("Your note")} data-eager @input=${write}
      placeholder=${_("Your note. Put **two stars** round words to make them bold.")}
      .value=${unlessTyping(draft.text)}></textarea>
    <p class="tt-small">${_("On the table, tap to circle or drag an arrow. Do it again to remove it.")}</p>
    <div class="tt-row">
      <label class="tt-tick"><input type="checkbox" .checked=${draft.ask} @input=${tick}>
        ${_("Ask for the next move")}</label>
      ${button(_("Save the note"), save, { act: "note", look: "tt-main" })}
      ${unsavedNote(draft.name) && button(_("Discard changes"), discard, { act: "discard" })}
    </div>
    <input type="text" data-on="marks" autocapitalize="off" autocomplete="off" data-eager
      aria-label=${_("Circles and arrows")} placeholder=${_("Circles and arrows")} @input=${list}
      .value=${unlessTyping(draft.marks.join(", "))}></div>`;
  return { title: _("A note on {move}", { move: subject.name }), body, beside: true };
}

/** @param {TableView} view */
export async function openPython(view) {
  const { text } = await view.change({ do: "python" });
  if (!text) return;
  view.screen.python = text;
  view.open("python");
}

/** @param {TableView} view */
export function pythonPanel(view) {
  const { python } = view.screen;
  const body = html`<div class="tt-row">${copyButton(view, python)}</div>
    <textarea class="tt-python" readonly rows="16" .textContent=${python}
      aria-label=${_("This game as Python")}></textarea>`;
  return { title: _("This game as Python"), body };
}
