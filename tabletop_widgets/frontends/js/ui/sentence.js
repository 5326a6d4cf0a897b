/** What just happened, in a sentence. */
/** @import { TableView } from "./table.js" */
import { explainsAnswer, replayable } from "../lesson/exercise.js";
import { html } from "../view/html.js";
import { _ } from "../view/words.js";
import { editorFields } from "./editor.js";
import { panelButton } from "./navigation.js";
import { reviewTells } from "./review.js";

/** @param {TableView} view */
export const whyLink = (view) => panelButton(view, _("Why?"), "why", { look: "tt-link" });

/** @param {TableView} view */
export function sentence(view) {
  const { store, screen, now } = view;
  if (store.status.editor) return editorFields(view, store.status.editor);
  const told = replayable(view) && !explainsAnswer(view) && !reviewTells(view);
  const { note } = now.move;
  // The span is there even when empty, so that a screen reader announces the first sentence too.
  return html`<p class="tt-sentence">
      <span class="tt-annotation" aria-live="polite" aria-atomic="true">${told && now.text}</span>
      ${told && !screen.said.refusal && whyLink(view)}</p>
    ${note && html`<p class="tt-note tt-small">${_("Note: {note}", { note })}</p>`}`;
}
