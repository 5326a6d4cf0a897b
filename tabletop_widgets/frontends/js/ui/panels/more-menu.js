/** The More menu. A new button is one more item in one of these groups. */
/** @import { TableView } from "../table.js" */
import { chosenFile, saveFile } from "../../link/bytes.js";
import { soundSwitch } from "../../sound/switch.js";
import { button } from "../../view/button.js";
import { fileButton } from "../../view/fields.js";
import { html } from "../../view/html.js";
import { _ } from "../../view/words.js";
import { languageChooser, seatChooser, speedChooser } from "../choosers.js";
import { present, presentsFromMore } from "../presenting.js";
import { slider, slidesInHeader } from "../playback.js";
import { reviewButton } from "../review.js";
import { openCompare } from "./compare.js";
import { openKept } from "./kept-games.js";
import { openLinks } from "./links.js";
import { openChallenge } from "./make-challenge.js";
import { openNewGame } from "./new-game.js";
import { openNote, openPython } from "./note-editor.js";
import { phonesSwitch } from "../../demo/demo-view.js";
import { backButton, panelButton } from "../navigation.js";

/**
 * @param {string} title
 * @param {unknown[]} items
 */
function group(title, items) {
  return (
    items.some(Boolean) &&
    html`<div class="tt-row"><strong class="tt-group">${title}</strong>${items}</div>`
  );
}

/** @param {TableView} view */
export function moreMenu(view) {
  const { store, now, screen } = view;
  const { canGoBack, lesson, editor, winners, demo, seat } = store.status;
  const reviewable = winners || store.line.some(({ entry }) => entry.opens);
  const saveMoves = () =>
    saveFile({ name: `${store.about.name}-moves.txt`, text: store.transcript() });
  /** @param {string} what */
  const download = (what) => view.ask({ do: "export", what, step: store.step });
  const keys = demo
    ? _(
        "Keys: PageDown, Space or → goes on, and PageUp or ← goes back. Backspace returns to the demo from another move.",
      )
    : _("Keys: ← → step, ↑ ↓ turn, Home, End. Tab to a card, and Enter to pick it.");
  const footnote = screen.small ? store.about.caveat : keys;
  const body = [
    group(_("Lesson"), [
      view.may("go-back") &&
        button(_("Back"), () => view.finish({ do: "go-back" }), { act: "goBack" }),
      view.may("advance") &&
        (lesson?.more ?? true) &&
        button(_("Skip"), () => view.finish({ do: "advance" }), { act: "advance" }),
      view.may("solution") &&
        !lesson?.answering &&
        button(_("Show the solution"), () => view.finish({ do: "solution" }), { act: "solution" }),
    ]),
    group(_("Table"), [
      view.may("language") && languageChooser(view),
      (screen.small || demo) && panelButton(view, _("Rules"), "rules"),
      demo && phonesSwitch(view, demo),
      presentsFromMore(view) && button(_("Present"), () => present(view, true), { act: "present" }),
      !lesson && seatChooser(view),
      speedChooser(view),
      soundSwitch(view),
      !editor &&
        demo?.kind !== "following" &&
        store.last > 0 &&
        !slidesInHeader(view) &&
        html`<label class="tt-slider">${_("Step")} ${slider(view)}</label>`,
    ]),
    group(_("Game"), [
      view.may("review") && reviewable && reviewButton(view, _("Review")),
      view.may("new") && button(_("New game"), () => openNewGame(view), { act: "form" }),
      view.may("edit") &&
        button(_("Edit this position"), () => view.finish({ do: "edit" }), { act: "edit" }),
      view.may("make") && button(_("Make a challenge"), () => openChallenge(view), { act: "make" }),
      view.may("compare") &&
        button(_("Compare house rules"), () => openCompare(view), { act: "choices" }),
      view.may("back") &&
        canGoBack &&
        !lesson &&
        !demo &&
        backButton(view, _("Back to the previous game")),
    ]),
    group(_("This move"), [
      view.may("note") &&
        button(now.move.note ? _("Change the note") : _("Add a note"), () => openNote(view), {
          act: "panel",
          arg: "note",
        }),
      view.may("delete") &&
        now.index > 0 &&
        panelButton(view, _("Delete it and what follows"), "delete"),
    ]),
    group(_("Saved games"), [
      view.may("kept") &&
        button(_("Continue an earlier game"), () => openKept(view), { act: "kept" }),
      view.may("save") &&
        button(_("Download the game"), () => view.ask({ do: "save" }), { act: "save" }),
      view.may("open") &&
        fileButton(_("Open a saved game"), "open", async (field) =>
          view.finish({ do: "open", data: await chosenFile(field) }),
        ),
    ]),
    group(_("Export"), [
      view.may("links") && button(_("Copy link"), () => openLinks(view), { act: "links" }),
      button(_("Moves as text"), saveMoves, { act: "transcript" }),
      view.may("python") &&
        seat === "all" &&
        button(_("As Python"), () => openPython(view), { act: "python" }),
      view.may("page") &&
        button(_("One-file lesson"), () => view.ask({ do: "page" }), { act: "page" }),
      view.may("export") && [
        button(_("This step as SVG"), () => download("step"), { act: "export", arg: "step" }),
        store.annotated &&
          button(_("Handout to print"), () => download("handout"), {
            act: "export",
            arg: "handout",
          }),
        button(_("Rules to print"), () => download("rules"), { act: "export", arg: "rules" }),
      ],
    ]),
    html`<details><summary>${_("The table in words")}</summary><p>${now.description()}</p></details>
      <p class="tt-small">${footnote}</p>`,
  ];
  return { title: _("More"), body, beside: !screen.small };
}
