/** The teacher's desk in a room: how to join, who is where, a vote, and the tables. */
/** @import { TableView } from "../ui/table.js" */
/** @import { ClassSeat, ClassTable, Desk, Details, Door, Learner } from "../link/wire.js" */
import { button, html } from "../ui/dom.js";
import { remark } from "../ui/side.js";
import { _ } from "../view/words.js";

/**
 * A button for what cannot be undone, which asks once.
 * @param {TableView} view
 * @param {string} label
 * @param {string} question
 * @param {Parameters<typeof button>[1]} action
 * @param {string | number} [arg]
 */
function guarded({ screen }, label, question, action, arg = "") {
  const key = `${action}:${arg}`;
  if (screen.asking !== key) return button(label, "asking", { arg: key });
  return html`<span class="tt-row"><b>${question}</b>${button(label, action, { arg, look: "tt-main" })}${button(_("Cancel"), "asking")}</span>`;
}

/**
 * @param {Door} door
 * @param {Desk} desk
 */
function doorway({ qr, url, address, code }, { locked }) {
  return html`<div class="tt-doorway"><img src="${qr}" alt="${_("QR code of the link to this room")}">
    <p>${_("Scan this, or go to")} <a href="${url}" target="_blank" rel="noopener">${address.replace(/^http:\/\/|\/$/g, "")}</a></p>
    <p>${_("Code")} <b class="tt-code">${code}</b></p>
    ${button(locked ? _("Locked: let people in again") : _("Lock the room"), "lock", { pressed: locked, look: "tt-switch" })}</div>`;
}

/**
 * @param {Learner} learner
 * @param {number} count
 */
function learnerTile({ number, name, here, where, done, stuck, rule }, count) {
  const state = !here ? _("Away") : !stuck ? where : rule ? _("Stuck at “{where}”, on the rule “{rule}”", { where, rule }) : _("Stuck at “{where}”", { where });
  return html`<li data-key="${number}">${button(html`<b><bdi>${name}</bdi></b><span class="tt-small">${_("{done} of {count}", { done, count })}</span><span>${state}</span>`, "learner", {
    arg: number,
    look: `tt-learner ${stuck ? "tt-stuck" : ""} ${here ? "" : "tt-away"}`,
  })}</li>`;
}

/**
 * @param {TableView} view
 * @param {Details} details
 */
function detailsPage(view, { number, name, attempts, vacant }) {
  return html`<div class="tt-row">${button(_("Back to the class"), "learner", { arg: 0 })}
      <form class="tt-row" data-key="guest:${number}"><input type="text" name="name" value="${name}" maxlength="40" aria-label="${_("Name")}" data-enter="rename">${button(_("Rename"), "rename")}</form></div>
    <p class="tt-prompt">${attempts.length ? _("Put an attempt on the table:") : _("No attempts yet.")}</p>
    <div class="tt-row">${attempts.map(({ key, label }) => button(label, "attempt", { arg: key, look: "tt-chip" }))}</div>
    <div class="tt-row">${vacant
      ? html`<p>${_("Whoever joins next as {name} takes over this place.", { name })}</p>`
      : guarded(view, _("Let them join again"), _("For a new phone or browser. The old one is shut out."), "free")}
      ${guarded(view, _("Remove"), _("Remove {name} from the room?", { name }), "remove")}</div>`;
}

/**
 * @param {TableView} view
 * @param {Door} door
 * @param {Desk} desk
 */
function classPage(view, door, { learners, rules, details, aside }) {
  if (details) return detailsPage(view, details);
  const footnote = aside && html`<p>${aside}</p>`;
  if (!learners.length) return html`<p class="tt-intro">${_("Nobody has joined yet. Learners scan the code, type a name, and can start at once.")}</p>${footnote}`;
  return html`${rules && html`<p class="tt-box tt-tip">${_("Stuck on these rules: {rules}", { rules })}</p>`}
    <ul class="tt-learners">${learners.map((learner) => learnerTile(learner, door.items.length))}</ul>${footnote}`;
}

/**
 * What the teacher must decide or mend, whichever page is open.
 * @param {TableView} view
 * @param {Desk} desk
 */
function notices({ screen, link }, { trouble, unsaved, cameBack }) {
  if (link?.gone) {
    const error = _("The kernel has stopped. Click here, choose Run ▸ Run All Above Selected Cell, and then press Shift+Enter. The room and its phones will come back.");
    return remark({ said: { error: screen.presenting ? `${_("First press “Stop presenting”.")} ${error}` : error } });
  }
  return html`${remark(screen) || remark({ said: { error: link?.lost ? link.lostWords() : trouble } })}
    ${unsaved && html`<div class="tt-row">${button(_("Download the class's work"), "rescue", { look: "tt-main" })}</div>`}
    ${cameBack && html`<div class="tt-box tt-tip"><p>${cameBack}</p>
      <div class="tt-row">${button(_("Go on with this class"), "sameClass")}${button(_("Start a new class"), "newClass")}</div></div>`}`;
}

/**
 * @param {Door} door
 * @param {Desk} desk
 */
function votePage({ items }, { activity }) {
  return html`${activity === "vote" && html`<div class="tt-row">${button(_("Back to the vote"), "vote", { look: "tt-main" })}</div>`}
    <p class="tt-prompt">${_("Choose a position. It appears here and on every phone, and everybody picks a move or an answer.")}</p>
    <p class="tt-small">${_("Ending a vote shows the answer. After that the item scores only for those who had solved it, or who voted for a right choice.")}</p>
    <div class="tt-row">${items.map(({ key, label }) => button(label, "vote", { arg: key, look: "tt-chip" }))}</div>`;
}

/**
 * @param {ClassSeat} seat
 * @param {boolean} over
 */
function seatRow({ name, guest, here, bot, toMove }, over) {
  const state = !guest ? "" : bot ? _("a bot is playing") : here ? "" : _("away");
  const swap = bot ? button(_("Give it back"), "fromBot", { arg: guest, look: "tt-link" }) : button(_("Hand to a bot"), "toBot", { arg: guest, look: "tt-link" });
  return html`<li class="${toMove && "tt-moving"}"><span><bdi>${name}</bdi> <span class="tt-small">${state}</span></span>${guest > 0 && !over && (bot || toMove || !here) && swap}</li>`;
}

/** @param {ClassTable} table */
function tableCard({ number, state, seats, over }) {
  return html`<li data-key="${number}"><div class="tt-row"><p><b>${_("Table {number}", { number })}</b> <span class="tt-small">${state}</span></p>
    ${button(_("Watch"), "watchTable", { arg: number })}</div><ul>${seats.map((seat) => seatRow(seat, over))}</ul></li>`;
}

/**
 * @param {TableView} view
 * @param {Door} door
 * @param {Desk} desk
 */
function playPage(view, { games }, { tables, activity }) {
  const unfinished = tables.some(({ over }) => !over);
  const deals = games.map(({ key, label }) => (unfinished ? guarded(view, label, _("Leave these games unfinished?"), "seatAll", key) : button(label, "seatAll", { arg: key })));
  return html`<div class="tt-row"><b>${tables.length ? _("Deal again:") : _("Seat everybody, with bots in the spare seats:")}</b>${deals}
      ${tables.length > 0 && activity !== "tables" && button(_("Back to these games"), "seatAll", { look: "tt-main" })}</div>
    <ul class="tt-class-tables">${tables.map(tableCard)}</ul>`;
}

/**
 * @param {TableView} view
 * @param {Door} door
 * @param {Desk} desk
 */
export function deskSheet(view, door, desk) {
  const { screen } = view;
  if (desk.ended) return html`<p class="tt-intro">${_("This room is closed. Its results and games are in the folder {folder}.", { folder: door.folder })}</p>`;
  const here = desk.learners.filter((learner) => learner.here).length;
  const tabs = { class: _("The class ({count} here)", { count: here }), vote: _("Everybody votes"), play: _("Play each other") };
  const doing = { own: _("Phones: everybody works at their own pace."), vote: _("Phones: the vote."), tables: _("Phones: the games.") }[desk.activity];
  const page = screen.tab === "vote" ? votePage(door, desk) : screen.tab === "play" ? playPage(view, door, desk) : classPage(view, door, desk);
  return html`<div class="tt-desk">${doorway(door, desk)}<div class="tt-desk-pages">
      <div class="tt-row tt-tabs">${Object.entries(tabs).map(([tab, label]) => button(label, "tab", { arg: tab, pressed: screen.tab === tab, look: "tt-tab" }))}</div>
      <div role="status">${notices(view, desk)}</div>
      <div class="tt-scroll" tabindex="0" role="group" aria-label="${tabs[screen.tab]}" data-key="${screen.tab}">${page}</div>
      <div class="tt-row"><p>${doing}</p>${desk.activity !== "own" && button(_("Back to own pace"), "ownPace")}
        ${guarded(view, _("End the class"), _("Close the room for everybody?"), "endClass")}</div></div></div>
    <p class="tt-small">${door.reach}</p>`;
}
