/** The panels that open under the table. */
/** @import { Form, Setting, Status } from "./types.js" */
/** @import { Player } from "./player.js" */
import { Markup, button, html, options } from "./dom.js";
import { ruleText } from "./parts.js";

/** @param {Player} player */
function rulesPanel({ store, now, screen, kernel }) {
  const inForce = screen.said.refusal ? [screen.said.refusal.rule] : now.rules;
  return html`<ul class="tt-rules" tabindex="0" aria-label="Rules and rulings">${store.about.rules.map((rule) => {
    const current = inForce.includes(rule.id);
    return html`<li ${current && html`aria-current="true"`}><div class="tt-row">
      <p><strong>${rule.label}</strong> ${current && html`<span class="tt-tag">in force</span>`}</p>
      ${kernel && button("Show me", "example", { arg: rule.id, name: `Show me: ${rule.label}` })}
      </div>${ruleText(rule)}</li>`;
  })}</ul><p class="tt-small">${store.about.credit}</p>`;
}

/** @param {Player} player */
function morePanel({ store, now, kernel }) {
  const { lesson, canGoBack, editor } = store.status;
  /**
   * @param {string} title
   * @param {unknown} content
   */
  const group = (title, content) => html`<div class="tt-row"><strong class="tt-group">${title}</strong>${content}</div>`;
  const free = kernel && !lesson && !editor;
  return [
    free && group("Game", [
      button("New game", "form"),
      button("Edit this position", "edit"),
      button("Compare house rules", "settings"),
      canGoBack && button("Back to the previous game", "back"),
    ]),
    free && group("This move", [
      button(now.move.note ? "Change the note" : "Add a note", "panel", { arg: "note" }),
      now.index > 0 && button("Delete it and what follows", "panel", { arg: "delete" }),
    ]),
    free && group("Saved game", [
      button("Download the game", "file", { arg: "game" }),
      button("Open a saved game", "choose"),
      html`<input type="file" data-on="open" hidden>`,
    ]),
    group("Export", [
      button("Moves as text", "transcript"),
      kernel && [
        button("One-file lesson", "file", { arg: "lesson" }),
        button("This step as SVG", "file", { arg: "step" }),
        button("Rules to print", "file", { arg: "rules" }),
      ],
    ]),
    html`<details><summary>The table in words</summary><p>${now.description}</p></details>
      <p class="tt-small">Keys: ← → step, ↑ ↓ turn, Home, End. Tab to a card, and Enter to pick it.</p>`,
  ];
}

/** @param {Form} form */
function newGamePanel({ games, game, settings, bots, seats, seed }) {
  /** @type {[string, string][]} */
  const players = bots.map((bot) => [bot, bot === "person" ? "A person" : `Bot: ${bot}`]);
  return html`<form data-on="form"><div class="tt-fields">
      <label>Game <select name="game">${options(games, game)}</select></label>
      ${settings.map(({ name, label, value, choices }) => html`<label data-key="${name}">${label}
        <select name="${name}">${options(choices, value)}</select></label>`)}
      <label data-key="seed">Deal number (empty for a fresh one) <input type="text" name="seed" value="${seed}"></label>
    </div><div class="tt-fields">${seats.map(({ name, bot }, n) => html`<div>
      <label>Name of player ${n + 1} <input type="text" name="name${n + 1}" value="${name}" maxlength="40"></label>
      <select name="bot${n + 1}" aria-label="Who plays player ${n + 1}">${options(players, bot)}</select></div>`)}
    </div><p class="tt-small">Two or more people take turns at this screen. Bots from weakest to strongest: random,
      greedy, search.</p>
    <div class="tt-row">${button("Start", "start", { main: true })}${button("Cancel", "panel")}</div></form>`;
}

/**
 * @param {Setting[]} settings
 * @param {string} comparison HTML that Python has escaped.
 */
function comparePanel(settings, comparison) {
  const others = settings.filter(({ name }) => name !== "players").flatMap(({ name, label, value, choices }) =>
    choices
      .filter(([choice]) => choice !== value)
      .map(([choice, shown]) => /** @type {[string, string]} */ ([`${name}=${choice}`, `${label}: ${shown}`])),
  );
  return html`<div class="tt-row"><label>Show the move on screen under another house rule
    <select data-on="compare">${options([["", "choose…"], ...others], "")}</select></label>
    ${button("Close", "panel")}</div><div class="tt-comparison">${new Markup(comparison)}</div>`;
}

/** @param {NonNullable<Status["editor"]>} editor */
function editorPanel({ fields, problems, python }) {
  const groups = [...new Set(fields.map(({ group }) => group))];
  const long = (/** @type {string} */ title) => fields.some(({ group, value }) => group === title && value.length > 22);
  return html`<div class="tt-box ${problems.length ? "tt-bad" : "tt-good"}" role="status">
      ${problems.length
        ? html`<p><strong>This position is impossible:</strong></p><ul>${problems.map((text) => html`<li>${text}</li>`)}</ul>`
        : html`<div class="tt-row"><p>This position can be played.</p>
          ${button("Play on from here", "edited", { main: true })}${button("Copy the Python", "copy")}</div>
          <textarea class="tt-python" readonly rows="2" aria-label="Python that rebuilds this position">${python}</textarea>`}
    </div>
    ${groups.map((title) => html`<fieldset><legend>${title}</legend><div class="tt-fields">${fields.map(
      ({ group, label, value, choices }, n) => group === title && html`<label ${long(title) && html`class="tt-long"`}>${label} ${choices.length
        ? html`<select data-on="field" name="${n}">${options(choices.map((choice, k) => [k, choice]), value)}</select>`
        : html`<input type="text" data-on="field" name="${n}" value="${value}">`}</label>`,
    )}</div></fieldset>`)}`;
}

/** @param {Player} player */
export function openPanel(player) {
  const { store, now, screen } = player;
  const { id, move } = now.move.entry;
  switch (screen.panel) {
    case "rules":
      return rulesPanel(player);
    case "more":
      return morePanel(player);
    case "new":
      return screen.form && newGamePanel(screen.form);
    case "compare":
      return comparePanel(screen.settings ?? [], screen.comparison);
    case "note":
      return html`<label>Your note <textarea data-key="note" maxlength="2000" rows="3">${now.move.note}</textarea></label>
        <div class="tt-row">${button(`Save the note on ${move}`, "note", { arg: id, main: true })}${button("Cancel", "panel")}</div>`;
    case "delete":
      return html`<div class="tt-row"><p>Delete ${move} and every move after it? This cannot be undone.</p>
        ${button("Delete", "delete", { main: true })}${button("Cancel", "panel")}</div>`;
    default:
      return store.status.editor && editorPanel(store.status.editor);
  }
}
