/** The panels that open over the table: which one is open, and what they have in common. */
/** @import { Panel } from "../../state/screen.js" */
/** @import { TableView } from "../table.js" */
import { courseMap } from "../../lesson/course-map.js";
import { resultsPanel } from "../../lesson/results-panel.js";
import { whoForm } from "../../lesson/who-is-working.js";
import { deskSheet } from "../../room/desk.js";
import { html, keyed } from "../../view/html.js";
import { remark } from "../../view/notice.js";
import { _ } from "../../view/words.js";
import { hintPanel, oddsPanel } from "./advice.js";
import { comparePanel } from "./compare.js";
import { keptPanel } from "./kept-games.js";
import { linksPanel } from "./links.js";
import { challengePanel } from "./make-challenge.js";
import { moreMenu } from "./more-menu.js";
import { newGamePanel, seatingPanel } from "./new-game.js";
import { notePanel, pythonPanel } from "./note-editor.js";
import { backButton, panelButton } from "../navigation.js";
import { rulesPanel, whyPanel } from "./rules.js";
import { rulingPanel } from "./ruling.js";
import { deletePanel, editPanel } from "./this-move.js";

/**
 * A panel that explains the board opens `beside` it, and so leaves it in sight.
 * @typedef {{title: string, body: unknown, beside?: boolean}} Content
 */

/** @type {Partial<Record<Panel, (view: TableView) => Content | null | undefined>>} */
const PANELS = {
  more: moreMenu,
  why: whyPanel,
  rules: rulesPanel,
  ruling: rulingPanel,
  hint: hintPanel,
  odds: oddsPanel,
  new: newGamePanel,
  kept: keptPanel,
  compare: comparePanel,
  note: notePanel,
  python: pythonPanel,
  links: linksPanel,
  delete: deletePanel,
  edit: editPanel,
  make: challengePanel,
  results(view) {
    const { course, who } = view.store.status;
    return (
      course?.results && { title: _("Your results"), body: resultsPanel(view, course.results, who) }
    );
  },
};

/**
 * @param {TableView} view
 * @returns {Content | null | undefined}
 */
function contentOf(view) {
  const [{ who }, { panel }] = [view.store.status, view.screen];
  if (who && (who.asking || panel === "who"))
    return { title: _("Who is working?"), body: whoForm(view, who) };
  return (PANELS[panel] ?? seatingPanel)(view);
}

/**
 * @param {TableView} view
 * @param {Content} content
 */
function framed(view, { title, body, beside }) {
  const { screen, store } = view;
  const close = screen.panel ? panelButton(view, _("Close"), "") : backButton(view, _("Close"));
  return html`<section class=${beside ? "tt-aside" : "tt-sheet"} data-key="panel:${screen.panel}"
      aria-label=${title}>
    <div class="tt-row"><h3 tabindex="-1">${title}</h3>${!store.status.who?.asking && close}</div>
    <div role="status">${remark(screen)}</div>
    <div class="tt-scroll" tabindex="0" role="group" aria-label=${title}>${body}</div>
  </section>`;
}

/**
 * What lies over the table, if anything, and whether it `covers` the board.
 * @param {TableView} view
 */
export function openPanel(view) {
  const { course, door, desk, caption } = view.store.status;
  const content = contentOf(view);
  // Keyed, so that one panel never inherits another's scrolling or typing.
  if (content)
    return { covers: !content.beside, content: keyed(view.screen.panel, framed(view, content)) };
  if (door && desk && (!caption || view.link?.gone)) {
    return {
      covers: true,
      content: html`<div class="tt-sheet" data-key="desk">${deskSheet(view, door, desk)}</div>`,
    };
  }
  if (course?.page !== "map") return undefined;
  return {
    covers: true,
    content: html`<div class="tt-sheet tt-map" data-key="map">${courseMap(view, course)}</div>`,
  };
}

/** @param {HTMLElement} root */
export function focusPanel(root) {
  // A keyboard on the screen would cover the rules that somebody has come to read.
  const touch = matchMedia("(pointer: coarse)").matches;
  const fields = touch ? "textarea:not([readonly])" : "textarea:not([readonly]), [data-first]";
  const first =
    root.querySelector(`.tt-panel :is(${fields})`) ?? root.querySelector(".tt-panel h3");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}
