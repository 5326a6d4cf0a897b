/** The details of a hint and of the odds: a sentence, a few rows, and the rest folded away. */
/** @import { TableView } from "../table.js" */
import { button } from "../../view/button.js";
import { html } from "../../view/html.js";
import { _ } from "../../view/words.js";

const MOVES_SHOWN = 4;

/** @param {unknown} content */
const folded = (content) =>
  html`<details class="tt-working"><summary>${_("How this was worked out")}</summary>${content}</details>`;

/** @param {TableView} view */
export function hintPanel(view) {
  const { hint } = view.screen.said;
  if (!hint) return undefined;
  const [reason, ...more] = hint.reasons;
  const rows = hint.ranking.slice(0, MOVES_SHOWN).map(({ move, name, percents: [chance] }) => {
    const play = button(name, () => view.change({ do: "play", move }), { act: "move", arg: move });
    return html`<tr><td>${play}</td><td><span class="tt-bar" style="width:${chance}%"></span></td>
      <td>${chance}%</td></tr>`;
  });
  const ranges = hint.ranking.map(
    ({ name, percents: [, low, high] }) =>
      html`<li>${_("{move}: between {low}% and {high}%", { move: name, low, high })}</li>`,
  );
  const working = html`${more.map((said) => html`<p>${said}</p>`)}
    <p>${_("Each move's true chance very likely lies in this range:")}</p><ul>${ranges}</ul>`;
  const body = html`<p><b>${reason}</b></p>
    <table class="tt-ranking">
      <tr><th>${_("Move")}</th><th colspan="2">${_("Rough chance to win")}</th></tr>${rows}
    </table>${folded(working)}`;
  return { title: _("Hint"), body, beside: true };
}

/** @param {TableView} view */
export function oddsPanel(view) {
  const { odds } = view.screen.said;
  if (!odds) return undefined;
  const rows = odds.endings.map(
    ({ chance, text }) => html`<p class="tt-chance"><b>${chance}</b> ${text}</p>`,
  );
  const rounding = odds.rounding && html`<p class="tt-small">${odds.rounding}</p>`;
  return {
    title: _("What may happen"),
    body: html`${rows}${rounding}${folded(html`<p>${odds.method}</p>`)}`,
    beside: true,
  };
}
