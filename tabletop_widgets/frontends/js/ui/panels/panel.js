/** The panels that open over the table. */
/** @import { TableView } from "../table.js" */
/** @import { Advice } from "../../link/wire.js" */
import { courseMap } from "../../lesson/course-map.js";
import { deskSheet } from "../../room/desk.js";
import { Markup, button, html } from "../dom.js";
import { newGameForm, seatingForm } from "./forms.js";
import { seatChooser } from "../header.js";
import { languageMenu } from "../../view/languages.js";
import { makingPanel } from "./make-challenge.js";
import { resultsPanel } from "../../lesson/results.js";
import { rulesPanel, whyPanel } from "./rules.js";
import { remark } from "../side.js";
import { speedChooser } from "../playback.js";
import { whoForm } from "../../lesson/who.js";
import { _ } from "../../view/words.js";

export const KEPT_AT_ONCE = 10;

/** @param {TableView} view */
function morePanel(view) {
  const { store, now, screen } = view;
  const { canGoBack, lesson, course } = store.status;
  /** @type {(title: string, items: unknown[]) => unknown} */
  const group = (title, items) => items.some(Boolean) && html`<div class="tt-row"><strong class="tt-group">${title}</strong>${items}</div>`;
  const phone = screen.layout === "phone";
  return [
    group(_("Lesson"), [
      phone && view.may("go-back") && button(_("Back"), "goBack"),
      phone && view.may("advance") && (lesson?.more ?? true) && button(_("Skip"), "advance"),
      view.may("solution") && !lesson?.answering && button(_("Show the solution"), "solution"),
    ]),
    group(_("Table"), [
      phone && button(_("Rules"), "panel", { arg: "rules" }),
      phone && view.may("language") && languageMenu(store.about.languages, store.about.language),
      !lesson && (course || screen.layout !== "wide") && seatChooser(view),
      (lesson || screen.layout !== "wide") && speedChooser(view),
    ]),
    group(_("Game"), [
      view.may("review") && (store.status.winners || store.line.some(({ entry }) => entry.opens)) && button(_("Review"), "review"),
      view.may("new") && button(_("New game"), "form"),
      view.may("edit") && button(_("Edit this position"), "edit"),
      view.may("make") && button(_("Make a challenge"), "make"),
      view.may("compare") && button(_("Compare house rules"), "choices"),
      view.may("back") && canGoBack && !lesson && button(_("Back to the previous game"), "back"),
    ]),
    group(_("This move"), [
      view.may("note") && button(now.move.note ? _("Change the note") : _("Add a note"), "panel", { arg: "note" }),
      view.may("delete") && now.index > 0 && button(_("Delete it and what follows"), "panel", { arg: "delete" }),
    ]),
    group(_("Saved games"), [
      view.may("kept") && button(_("Continue an earlier game"), "kept"),
      view.may("save") && button(_("Download the game"), "save"),
      view.may("open") && [button(_("Open a saved game"), "browse"), html`<input type="file" data-on="open" hidden>`],
    ]),
    group(_("Export"), [
      button(_("Moves as text"), "transcript"),
      view.may("page") && button(_("One-file lesson"), "page"),
      view.may("export") && [button(_("This step as SVG"), "export", { arg: "step" }), button(_("Rules to print"), "export", { arg: "rules" })],
    ]),
    html`<details><summary>${_("The table in words")}</summary><p>${now.description()}</p></details>
      <p class="tt-small">${phone ? store.about.caveat : _("Keys: ← → step, ↑ ↓ turn, Home, End. Tab to a card, and Enter to pick it.")}</p>`,
  ];
}

/** @param {Advice} hint */
function hintPanel({ reasons, ranking }) {
  const rows = ranking.map(({ move, name, percents: [chance, low, high] }) => html`<tr><td>${button(name, "move", { arg: move })}</td>
    <td><span class="tt-bar" style="width:${chance}%"></span></td><td>${chance}% (${low}–${high})</td></tr>`);
  return html`<p>${reasons.join(" ")}</p>
    <table class="tt-ranking"><tr><th>${_("Move")}</th><th colspan="2">${_("Chance to win (95% range)")}</th></tr>${rows}</table>`;
}

/** @param {TableView} view */
function keptPanel({ screen, store }) {
  const when = new Intl.DateTimeFormat(store.about.language, { dateStyle: "short", timeStyle: "short", hour12: false });
  const rows = screen.kept.map(({ key, label, score, over, seconds }) => html`<div class="tt-row"><p>${label}<br>
    <span class="tt-small">${score} · ${when.format(seconds * 1000)}</span></p>${button(over ? _("Open") : _("Continue"), "resume", { arg: key })}</div>`);
  const earlier = rows.length % KEPT_AT_ONCE === 0 && button(_("Earlier…"), "kept", { arg: rows.length });
  return rows.length ? [rows, earlier] : html`<p>${_("No game is kept yet. The table keeps each game in which you make a move.")}</p>`;
}

/** @param {TableView} view */
function comparePanel({ screen: { choices, comparison } }) {
  if (!choices.length) return html`<p>${_("No other house rule fits this position. Step to an earlier move, and try again.")}</p>`;
  // Python has escaped the comparison.
  return html`<div class="tt-row tt-choices">${choices.map(({ key, label }) => button(label, "compare", { arg: key }))}</div>
    <div class="tt-comparison">${new Markup(comparison)}</div>`;
}

/**
 * @param {TableView} view
 * @returns {[string, unknown] | undefined}
 */
function contentOf(view) {
  const { screen, store } = view;
  const { name: move, note } = screen.subject;
  const { unseated, course, who } = store.status;
  if (who && (who.asking || screen.panel === "who")) return [_("Who is working?"), whoForm(who, screen.said)];
  /** @type {(text: string | undefined, label: string, action: "delete" | "editAnyway" | "make") => unknown} */
  const asking = (text, label, action) => html`<p>${text}</p><div class="tt-row">${button(label, action, { look: "tt-main", arg: action === "make" && "sure" })}${button(_("Cancel"), "panel")}</div>`;
  switch (screen.panel) {
    case "why":
      return [_("Why?"), whyPanel(view)];
    case "rules":
      return [_("Rules"), rulesPanel(view)];
    case "more":
      return [_("More"), morePanel(view)];
    case "hint":
      return screen.said.hint && [_("Hint"), hintPanel(screen.said.hint)];
    case "odds":
      return screen.said.odds && [_("Every ending"), [
        screen.said.odds.endings.map(({ chance, text }) => html`<p class="tt-chance"><b>${chance}</b> ${text}</p>`),
        html`<p class="tt-small">${screen.said.odds.method}</p>`,
      ]];
    case "new":
      return screen.form && [_("New game"), newGameForm(screen.form)];
    case "kept":
      return [_("Continue an earlier game"), keptPanel(view)];
    case "compare":
      return [_("This move under another house rule"), comparePanel(view)];
    case "results":
      return course?.results ? [_("Your results"), resultsPanel(course.results, screen.said, who)] : undefined;
    case "note":
      return [_("A note on {move}", { move }), html`<label>${_("Your note")} <textarea data-key="note" maxlength="2000" rows="4">${note}</textarea></label>
        <div class="tt-row">${button(_("Save the note"), "note", { look: "tt-main" })}</div>`];
    case "delete":
      return [_("Delete"), asking(_("Delete {move} and every move after it? This cannot be undone.", { move }), _("Delete"), "delete")];
    case "edit":
      return [_("Edit this position"), asking(screen.said.confirm, _("Show the cards and edit"), "editAnyway")];
    case "make":
      return [_("Make a challenge"), screen.making ? makingPanel(screen.making) : asking(screen.said.confirm, _("Show the cards and go on"), "make")];
    default:
      return unseated ? [_("Who sits where?"), seatingForm(unseated)] : undefined;
  }
}

/** @param {TableView} view */
export function openPanel(view) {
  const { screen, store } = view;
  const { course, door, desk, caption, who } = store.status;
  const content = contentOf(view);
  if (!content && door && desk && (!caption || view.link?.gone)) return html`<div class="tt-sheet" data-key="desk">${deskSheet(view, door, desk)}</div>`;
  if (!content) return course?.page === "map" && html`<div class="tt-sheet tt-map" data-key="map">${courseMap(view, course)}</div>`;
  const [title, body] = content;
  // What explains the board leaves it in sight.
  const kind = ["why", "hint", "odds", "note", "delete"].includes(screen.panel) && !who?.asking ? "tt-aside" : "tt-sheet";
  return html`<section class="${kind}" data-key="panel:${screen.panel}" aria-label="${title}">
    <div class="tt-row"><h3 tabindex="-1">${title}</h3>${!who?.asking && button(_("Close"), screen.panel ? "panel" : "back")}</div>
    <div role="status">${remark(screen)}</div><div class="tt-scroll" tabindex="0" role="group" aria-label="${title}">${body}</div></section>`;
}
