/** The panels that change one move: deleting it, or editing its position. */
/** @import { TableView } from "../table.js" */
import { button } from "../../view/button.js";
import { html } from "../../view/html.js";
import { _ } from "../../view/words.js";
import { panelButton } from "../navigation.js";

/**
 * A question, with the button that goes on and one that cancels.
 * @param {TableView} view
 * @param {string | undefined} question
 * @param {unknown} goOn
 */
export function areYouSure(view, question, goOn) {
  return html`<p>${question}</p><div class="tt-row">${goOn}${panelButton(view, _("Cancel"), "")}</div>`;
}

/** @param {TableView} view */
export function deletePanel(view) {
  const { node, name: move } = view.screen.subject;
  const question = _("Delete {move} and every move after it? This cannot be undone.", { move });
  const goOn = button(_("Delete"), () => view.finish({ do: "delete", node }), {
    act: "delete",
    look: "tt-main",
  });
  return { title: _("Delete"), body: areYouSure(view, question, goOn), beside: true };
}

/** @param {TableView} view */
export function editPanel(view) {
  const goOn = button(_("Show the cards and edit"), () => view.finish({ do: "edit", sure: true }), {
    act: "editAnyway",
    look: "tt-main",
  });
  return { title: _("Edit this position"), body: areYouSure(view, view.screen.said.confirm, goOn) };
}
