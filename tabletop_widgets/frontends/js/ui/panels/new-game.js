/** The forms for a new game, and for who sits where. */
/** @import { Form, Setting } from "../../link/wire.js" */
/** @import { TableView } from "../table.js" */
import { button } from "../../view/button.js";
import { answersIn, field, options, withValue } from "../../view/fields.js";
import { html } from "../../view/html.js";
import { _ } from "../../view/words.js";

/**
 * @param {Form} form
 * @param {boolean} named Whether the names can be changed.
 */
function chairs({ seats, bots }, named) {
  const rows = seats.map(({ name, bot }, n) => {
    const number = n + 1;
    const who = named
      ? field(_("Name of player {number}", { number }), `name${number}`, name)
      : html`<b>${name}</b>`;
    const label = _("Who plays player {number}", { number });
    return html`<div>${who}
      <select name="bot${number}" aria-label=${label}>${options(bots, bot)}</select></div>`;
  });
  return html`<div class="tt-fields">${rows}</div>
    <p class="tt-small">${_("Two or more people take turns at this screen.")}</p>`;
}

/** @param {Setting} setting */
function settingField({ name, label, value, choices }) {
  return field(label, name, value, choices);
}

/**
 * Folded away, so that Start stays in sight on a phone.
 * @param {Form} form
 */
function houseRules({ settings }) {
  const rules = settings.filter(({ houseRule }) => houseRule);
  if (!rules.length) return undefined;
  const count = rules.filter(({ changed }) => changed).length;
  const title = count ? _("House rules ({count} changed)", { count }) : _("House rules");
  return html`<details class="tt-house-rules"><summary>${title}</summary>
    <div class="tt-fields">${rules.map(settingField)}</div></details>`;
}

/** @param {TableView} view */
export async function openNewGame(view) {
  if ((await view.ask({ do: "form", answers: {} })).form) view.open("new");
}

/** @param {TableView} view */
export function newGamePanel(view) {
  const { form } = view.screen;
  if (!form) return undefined;
  // The game and its settings decide which other fields there are.
  const refill = withValue(
    (_value, changed) =>
      changed.matches("select:not([name^=bot])") &&
      view.ask({ do: "form", answers: answersIn(changed) }),
  );
  const start = button(
    _("Start"),
    (clicked) => view.finish({ do: "new", answers: answersIn(clicked) }),
    { act: "start", look: "tt-main" },
  );
  const body = html`<form data-on="form" @input=${refill}>
    <div class="tt-fields">
      ${field(_("Game"), "game", form.game, form.games)}
      ${form.settings.filter(({ houseRule }) => !houseRule).map(settingField)}
      ${field(_("Deal number (empty for a fresh one)"), "seed", form.seed)}
    </div>
    ${houseRules(form)}${chairs(form, true)}<div class="tt-row">${start}</div></form>`;
  return { title: _("New game"), body };
}

/** @param {TableView} view */
export function seatingPanel(view) {
  const { unseated } = view.store.status;
  if (!unseated) return undefined;
  const buttons = [
    button(_("Sit down"), (clicked) => view.finish({ do: "sit", answers: answersIn(clicked) }), {
      act: "sit",
      look: "tt-main",
    }),
    button(_("Watch with all cards open"), () => view.finish({ do: "sit", answers: {} }), {
      act: "watch",
    }),
  ];
  const body = html`<form>
    <p>${_("This file does not say who played which seat, so no hand is shown yet.")}</p>
    ${chairs(unseated, false)}<div class="tt-row">${buttons}</div></form>`;
  return { title: _("Who sits where?"), body };
}
