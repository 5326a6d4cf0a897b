/** Making a demo: the panel in which a note is written, and the one that gives its Python. */
/** @import { TableView } from "../table.js" */
import { draftKey, revise } from "../../state/note-draft.js";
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
  view.store.go(view.now.move.last);
  const { text = "", marks = [], ask = false, landmarks = [] } = view.now.move.note ?? {};
  view.screen.draft = { text, marks, ask, landmarks };
  view.open("note");
  const unsaved = view.screen.unsavedNotes[draftKey(view)];
  if (unsaved) view.show({ draft: unsaved });
  const reply = await view.ask({ do: "landmarks" });
  view.show({ draft: { ...view.screen.draft, landmarks: reply.landmarks ?? landmarks } });
}

/** @param {TableView} view */
export function notePanel(view) {
  const { subject, draft } = view.screen;
  const save = async () => {
    const { text, marks, ask } = view.screen.draft;
    const key = draftKey(view);
    await view.finish({ do: "note", node: subject.node, text, marks, ask });
    if (view.screen.panel !== "note") delete view.screen.unsavedNotes[key];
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
