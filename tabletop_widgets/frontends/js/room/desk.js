/** The teacher's desk in a room: how to join, what needs deciding, and its three tabs. */
/** @import { Desk, Door } from "../link/wire.js" */
/** @import { Screen } from "../state/screen.js" */
/** @import { TableView } from "../ui/table.js" */
import { fromBase64, saveFile } from "../link/bytes.js";
import { button } from "../view/button.js";
import { html, keyed } from "../view/html.js";
import { box, remark } from "../view/notice.js";
import { _ } from "../view/words.js";
import { classTab } from "./class-tab.js";
import { closingPage } from "./closing.js";
import { guardedButton, orderButton, ownPaceButton, sendOrder } from "./desk-buttons.js";
import { playTab } from "./play-tab.js";
import { voteTab } from "./vote-tab.js";

/**
 * @param {TableView} view
 * @param {Door} door
 * @param {Desk} desk
 */
function doorway(view, { qr, url, address, code, reach }, { locked }) {
  const short = address.replace(/^http:\/\/|\/$/g, "");
  const label = locked ? _("Locked: let people in again") : _("Lock the room");
  const asSwitch = { act: "lock", pressed: locked, look: "tt-switch" };
  const picture = html`<img src=${qr} alt=${_("QR code of the link to this room")}>`;
  const options = { act: "doorway", look: "tt-qr", open: true, name: _("Make the QR code small") };
  return html`<div class="tt-doorway">
    ${button(picture, () => resizeDoorway(view, "small"), options)}
    <p>${_("Scan this, or go to")} <a href=${url} target="_blank" rel="noopener">${short}</a></p>
    <p>${_("Code")} <b class="tt-code">${code}</b></p>
    ${orderButton(view, label, { do: "lock", locked: !locked }, asSwitch)}
    <p class="tt-small">${reach}</p>
  </div>`;
}

/**
 * @param {TableView} view
 * @param {Door} door
 * @param {Desk} desk
 */
function smallDoorway(view, { qr, code }, { locked }) {
  const label = html`<img src=${qr} alt=${_("Show the QR code")}>
    <b class="tt-code">${code}</b>${locked && html`<span class="tt-tag">${_("Locked")}</span>`}`;
  const options = { act: "doorway", look: "tt-small-doorway", open: false };
  return button(label, () => resizeDoorway(view, "large"), options);
}

/**
 * Each size has its own button, and the focus goes from one to the other.
 * @param {TableView} view
 * @param {Screen["doorway"]} size
 */
function resizeDoorway(view, size) {
  view.show({ doorway: size });
  /** @type {HTMLElement | null} */ (view.root.querySelector("[data-act=doorway]"))?.focus();
}

/**
 * What the teacher must decide or mend, whichever tab is open.
 * @param {TableView} view
 * @param {Door} door
 * @param {Desk} desk
 */
function notices(view, { code }, { trouble, unsaved, cameBack }) {
  const { screen, link } = view;
  if (link?.gone) {
    const steps = _(
      "The kernel has stopped. Click here, choose Run ▸ Run All Above Selected Cell, and then press Shift+Enter. The room and its phones will come back.",
    );
    const error = screen.presenting ? `${_("First press “Stop presenting”.")} ${steps}` : steps;
    return remark({ said: { error } });
  }
  const rescue = async () => {
    const { archive } = await sendOrder(view, { do: "rescue" });
    if (archive) saveFile({ name: archive.name, text: fromBase64(archive.text) });
  };
  const newClass = () =>
    sendOrder(view, { do: "new-class", code }).then(() =>
      view.show({ tab: "class", doorway: undefined }),
    );
  const download = button(_("Download the class's work"), rescue, {
    act: "rescue",
    look: "tt-main",
  });
  const whichClass = [
    orderButton(view, _("Go on with this class"), { do: "same-class" }, { act: "sameClass" }),
    button(_("Start a new class"), newClass, { act: "newClass" }),
  ];
  return [
    remark(screen) || remark({ said: { error: link?.lost ? link.lostWords() : trouble } }),
    unsaved && html`<div class="tt-row">${download}</div>`,
    cameBack && box("tt-tip", html`<p>${cameBack}</p><div class="tt-row">${whichClass}</div>`),
  ];
}

/**
 * @param {TableView} view
 * @param {Desk} desk
 */
function footer(view, { activity }) {
  const doing = {
    own: _("Phones: everybody works at their own pace."),
    vote: _("Phones: the vote."),
    tables: _("Phones: the games."),
    demo: _("Phones: the demo."),
  };
  const question = _("Close the room for everybody?");
  return html`<div class="tt-row">
    <p>${doing[activity]}</p>${activity !== "own" && ownPaceButton(view)}
    ${guardedButton(view, _("End the class"), { do: "end" }, { act: "endClass", question })}
  </div>`;
}

/**
 * @param {TableView} view
 * @param {Door} door
 * @param {Desk} desk
 */
export function deskSheet(view, door, desk) {
  if (desk.closing) {
    const words = _("This room is closed. Its results and games are in the folder {folder}.", {
      folder: door.folder,
    });
    return closingPage(desk.closing, words);
  }
  const count = desk.learners.filter(({ here }) => here).length;
  const tabs = {
    class: { label: _("The class ({count} here)", { count }), content: classTab },
    vote: { label: _("Everybody votes"), content: voteTab },
    play: { label: _("Play each other"), content: playTab },
  };
  const open = view.screen.tab;
  const buttons = /** @type {Screen["tab"][]} */ (Object.keys(tabs)).map((tab) => {
    const show = () => view.show({ tab, asking: "", said: {}, doorway: undefined });
    return button(tabs[tab].label, show, {
      act: "tab",
      arg: tab,
      pressed: tab === open,
      look: "tt-tab",
    });
  });
  const page = html`<div class="tt-scroll" tabindex="0" role="group" aria-label=${tabs[open].label}>
    ${tabs[open].content(view, door, desk)}
  </div>`;
  const large = view.screen.doorway ? view.screen.doorway === "large" : desk.joining;
  return html`<div class="tt-desk">
    ${large && doorway(view, door, desk)}
    <div class="tt-desk-pages">
      <div class="tt-row tt-tabs">${buttons}${!large && smallDoorway(view, door, desk)}</div>
      <div role="status">${notices(view, door, desk)}</div>
      ${keyed(open, page)}${footer(view, desk)}
    </div>
  </div>`;
}
