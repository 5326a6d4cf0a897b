/** The panel in which a teacher makes a challenge of the moves just played. */
/** @import { Making } from "../../link/wire.js" */
/** @import { TableView } from "../table.js" */
import { button } from "../../view/button.js";
import { unlessTyping } from "../../view/fields.js";
import { html } from "../../view/html.js";
import { _ } from "../../view/words.js";
import { copyButton } from "../editor.js";
import { areYouSure } from "./this-move.js";

/** @param {TableView} view */
export async function openChallenge(view, sure = false) {
  const { making, confirm } = await view.change({ do: "make", sure });
  if (making || confirm) view.open("make");
  view.show(confirm ? { making: undefined } : making ? { said: {} } : {});
}

/**
 * @param {TableView} view
 * @param {{aim?: string, title?: string, add?: string, remove?: string, item?: string}} changes
 */
function remake(view, changes) {
  const { making, subject } = view.screen;
  const title = /** @type {HTMLInputElement} */ (view.root.querySelector("[data-on=title]")).value;
  view.screen.said = {};
  return view.ask({
    do: "make",
    node: subject.node,
    sure: true,
    aim: making?.aim,
    title,
    ...changes,
  });
}

/**
 * @param {TableView} view
 * @param {Making} making
 */
function challengeForm(view, { line, aims, aim, title, python, sheets }) {
  const goals = aims.map(({ key, label }) =>
    button(label, () => remake(view, { aim: key }), {
      act: "aim",
      arg: key,
      pressed: key === aim,
      look: "tt-chip",
    }),
  );
  const adding = sheets.map(({ title }) =>
    button(_("Add it to “{title}”", { title }), () => remake(view, { add: title }), {
      act: "addTo",
      arg: title,
      look: "tt-main",
    }),
  );
  const added = sheets.flatMap(({ title, added }) =>
    added.map(({ key, label }) => {
      const takeOut = () => remake(view, { remove: title, item: key });
      return html`<div class="tt-row"><p>${_("Added to “{title}”: {item}", { title, item: label })}</p>
      ${button(_("Take it out"), takeOut, { act: "takeOut" })}</div>`;
    }),
  );
  const noSheet = _("To add it to a worksheet, first run that worksheet's cell in this notebook.");
  return html`<p class="tt-prompt">${line}</p><div class="tt-row">${goals}</div>
    <div class="tt-row">
      <label>${_("Title (optional)")} <input type="text" data-on="title" maxlength="100"
        .value=${unlessTyping(title)} @input=${() => remake(view, {})}></label>
      ${adding}${copyButton(view, python)}
    </div>
    ${!sheets.length && html`<p class="tt-small">${noSheet}</p>`}${added}
    <textarea class="tt-python" readonly rows="9" .textContent=${python}
      aria-label=${_("Python that makes this challenge")}></textarea>`;
}

/** @param {TableView} view */
export function challengePanel(view) {
  const { making, said } = view.screen;
  const goOn = button(_("Show the cards and go on"), () => openChallenge(view, true), {
    act: "make",
    arg: "sure",
    look: "tt-main",
  });
  return {
    title: _("Make a challenge"),
    body: making ? challengeForm(view, making) : areYouSure(view, said.confirm, goOn),
  };
}
