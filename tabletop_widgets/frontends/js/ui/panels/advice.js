/** The details of a hint, and every ending behind the odds. */
/** @import { TableView } from "../table.js" */
import { button } from "../../view/button.js";
import { html } from "../../view/html.js";
import { _ } from "../../view/words.js";

/** @param {TableView} view */
export function hintPanel(view) {
  const { hint } = view.screen.said;
  if (!hint) return undefined;
  const rows = hint.ranking.map(({ move, name, percents: [chance, low, high] }) => {
    const play = button(name, () => view.change({ do: "play", move }), { act: "move", arg: move });
    return html`<tr><td>${play}</td><td><span class="tt-bar" style="width:${chance}%"></span></td>
      <td>${chance}% (${low}–${high})</td></tr>`;
  });
  const body = html`<p>${hint.reasons.join(" ")}</p>
    <table class="tt-ranking">
      <tr><th>${_("Move")}</th><th colspan="2">${_("Chance to win (95% range)")}</th></tr>${rows}
    </table>`;
  return { title: _("Hint"), body, beside: true };
}

/** @param {TableView} view */
export function oddsPanel(view) {
  const { odds } = view.screen.said;
  if (!odds) return undefined;
  const rows = odds.endings.map(
    ({ chance, text }) => html`<p class="tt-chance"><b>${chance}</b> ${text}</p>`,
  );
  return {
    title: _("Every ending"),
    body: html`${rows}<p class="tt-small">${odds.method}</p>`,
    beside: true,
  };
}
