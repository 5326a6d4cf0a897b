/** The whole table as a function of its state. styles/frame.css says where each part lies. */
/** @import { TableView } from "./table.js" */
import { demoNote, demoVotes } from "../demo/demo-view.js";
import { task } from "../lesson/exercise.js";
import { pollBars } from "../room/poll.js";
import { html } from "../view/html.js";
import { _ } from "../view/words.js";
import { actions } from "./actions.js";
import { editorFields } from "./editor.js";
import { feedback } from "./feedback.js";
import { header } from "./header.js";
import { openPanel } from "./panels/panel.js";
import { reviewTask } from "./review.js";
import { story } from "./story.js";

/** @param {TableView} view */
export function frame(view) {
  const { store, now, picking, marks } = view;
  const { editor, poll, review, demo } = store.status;
  const panel = openPanel(view);
  return html`<div class="tt-frame">
    <div class="tt-header">${header(view, Boolean(panel?.covers))}</div>
    <div class="tt-stage" ?inert=${panel?.covers} @pointerdown=${marks.onPointerDown}
      @contextmenu=${marks.onContextMenu}>
      <div class="tt-board" role="group" aria-label=${_("The board")} @click=${picking.onClick}
        @pointerdown=${picking.onPointerDown} @touchmove=${picking.onTouchMove}></div>
      <svg class=${marks.drawing ? "tt-marks tt-drawing" : "tt-marks"} aria-hidden="true"></svg>
      <p class="tt-description">${now.description()}</p>
    </div>
    <div class="tt-column" ?inert=${panel?.covers}>
      <div class="tt-side">
        <div class="tt-task">${review ? reviewTask(view, review) : demo ? demoNote(view) : task(view)}</div>
        <div class="tt-words">${editor && editorFields(view, editor)}</div>
        ${story(view)}
        <div class="tt-feedback" role="status">${feedback(view)}</div>
        <div class="tt-poll">${poll && (demo ? demoVotes : pollBars)(view, poll)}</div>
      </div>
      <div class="tt-actions">${actions(view)}</div>
    </div>
    <div class="tt-panel">${panel?.content}</div>
  </div>`;
}

/**
 * The root's own classes and attributes, which a template cannot reach.
 * @param {TableView} view
 */
export function labelRoot({ root, screen, store }) {
  const { editor, lesson, review, poll, seat, demo } = store.status;
  const modes = {
    presenting: screen.presenting,
    editing: editor,
    exercise: lesson,
    asking: lesson?.answering,
    reviewing: review,
    voting: poll && !demo,
    demo,
    handheld: screen.small,
    below: screen.below,
  };
  for (const [mode, on] of Object.entries(modes)) root.classList.toggle(`tt-${mode}`, Boolean(on));
  Object.assign(root.dataset, { layout: screen.layout, seat, step: store.step });
  root.lang = store.about.language;
  root.ariaLabel = _("{game} table", { game: store.about.title });
  root.ariaBusy = screen.busy ? "true" : null;
}
