/** One ruling: how often it comes up, and what its other readings change. */
/** @import { TableView } from "../table.js" */
/** @import { RuleText } from "../../link/wire.js" */
import { button } from "../../view/button.js";
import { html, unsafeHTML } from "../../view/html.js";
import { _ } from "../../view/words.js";

/**
 * @param {TableView} view
 * @param {string} id
 */
function openRuling(view, id) {
  view.screen.ruling = id;
  view.open("ruling");
  return view.ask({ do: "ruling", rule: id });
}

/**
 * A ruling with no other reading needs a button only if its figures have yet to be measured.
 * @param {TableView} view
 * @param {RuleText} rule
 */
export function rulingButton(view, { id, title, why, figures, switch: hasOther }) {
  if (!view.may("ruling") || !(hasOther || (why && !figures))) return undefined;
  const label = hasOther ? _("Compare readings") : _("How often?");
  return button(label, () => openRuling(view, id), {
    act: "ruling",
    arg: id,
    name: _("{action}: {title}", { action: label, title }),
  });
}

/**
 * At the place where the reader left it.
 * @param {TableView} view
 */
function backToTheList(view) {
  view.open("rules");
  const item = view.root.querySelector(`.tt-rule[data-key="${CSS.escape(view.screen.ruling)}"]`);
  const list = item?.closest(".tt-scroll");
  if (item && list)
    list.scrollTop += item.getBoundingClientRect().top - list.getBoundingClientRect().top;
}

/** @param {TableView} view */
export function rulingPanel(view) {
  const { ruling, comparison, said } = view.screen;
  const rule = view.store.about.rules.find(({ id }) => id === ruling);
  const failed = said.error || said.own;
  // Python has escaped the comparison.
  const body = html`<div class="tt-comparison">${unsafeHTML(comparison)}</div>
    <p role="status">${!comparison && !failed && _("The bots are playing it out…")}</p>
    ${button(_("All rules"), () => backToTheList(view), { act: "panel", arg: "rules" })}`;
  return rule && { title: rule.title, body };
}
