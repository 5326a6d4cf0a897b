/** One move under two house rules, side by side. */
/** @import { TableView } from "../table.js" */
import { button } from "../../view/button.js";
import { html, unsafeHTML } from "../../view/html.js";
import { _ } from "../../view/words.js";

/** @param {TableView} view */
export async function openCompare(view) {
  if ((await view.ask({ do: "choices" })).choices) view.open("compare");
}

/** @param {TableView} view */
export function comparePanel(view) {
  const { choices, comparison } = view.screen;
  const title = _("This move under another house rule");
  const none = _("No other house rule fits this position. Step to an earlier move, and try again.");
  if (!choices.length) return { title, body: html`<p>${none}</p>` };
  const buttons = choices.map(({ key, label }) =>
    button(label, () => view.ask({ do: "compare", choice: key }), { act: "compare", arg: key }),
  );
  // Python has escaped the comparison.
  const body = html`<div class="tt-row tt-choices">${buttons}</div>
    <div class="tt-comparison">${unsafeHTML(comparison)}</div>`;
  return { title, body };
}
