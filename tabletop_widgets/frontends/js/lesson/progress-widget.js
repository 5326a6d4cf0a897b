/**
 * The results panel as a widget of its own. teaching/course/progress_widget.py is its other half.
 */
/** @import { AnyModel } from "@anywidget/types" */
/** @import { Results, Who } from "../link/wire.js" */
/** @import { Panel, Said } from "../state/screen.js" */
/** @import { Host } from "./who-is-working.js" */
import { saveFile } from "../link/bytes.js";
import { KernelLink } from "../link/kernel-link.js";
import { button } from "../view/button.js";
import { draw, html } from "../view/html.js";
import { pageLanguage } from "../view/languages.js";
import { remark } from "../view/notice.js";
import { bringIntoSight } from "../view/into-sight.js";
import { hideStill, widgetRoot } from "../view/root.js";
import { _, speak } from "../view/words.js";
import { resultsPanel } from "./results-panel.js";
import { nameBadge, whoForm } from "./who-is-working.js";

// Another notebook's kernel may have written the results, and cannot tell this one.
const LOOK_AGAIN_MS = 3000;

/** @typedef {{said: Said, panel: Panel, results: Results, who?: Who}} Progress */

/**
 * @param {Host} host
 * @param {Progress} progress
 * @param {boolean} lost
 */
function progressPanel(host, { said, panel, results, who }, lost) {
  const error = _("The kernel is not answering. Run this cell again once it is back.");
  const form = who && (who.asking || panel === "who") && whoForm(host, who);
  const close = !who?.asking && button(_("Close"), () => host.open(""), { act: "panel" });
  return html`<div class="tt-row">
      <strong class="tt-title">${form ? _("Who is working?") : _("Your progress")}</strong>
      ${form ? close : nameBadge(host, who)}
    </div>
    <div role="status">${remark({ said: lost ? { error } : said })}</div>
    <div>${form || resultsPanel(host, results, who)}</div>`;
}

/** @param {AnyModel} model */
export function startProgress(model) {
  /** @type {Set<() => void>} */
  const views = new Set();
  /** @type {Progress} */
  const screen = { said: {}, panel: "", results: model.get("_panel") };
  /** @param {Partial<Progress>} [changes] */
  const show = (changes) => {
    Object.assign(screen, changes);
    for (const redraw of views) redraw();
  };
  const link = new KernelLink(model, show);
  model.on("change:_words", () => show());
  model.on("change:_panel", () => {
    // Text that is on show would be copied without the latest work.
    show({ results: model.get("_panel"), said: screen.said.text ? {} : screen.said });
  });

  /** @type {Host["ask"]} */
  const ask = async (command) => {
    const quiet = command.do === "results";
    const reply = await link.ask(command, { quiet });
    if (quiet && (reply.notice || reply.error)) screen.said = reply;
    if (reply.download) saveFile(reply.download);
    show({ results: reply.results ?? screen.results, who: reply.who ?? screen.who });
    return reply;
  };

  /** @param {HTMLElement} el */
  const render = (el) => {
    const root = widgetRoot(el);
    hideStill(root, model.get("_picture"));
    bringIntoSight(root);
    /** @type {Host} */
    const host = { root, screen, ask, show, open: (panel) => show({ panel }) };
    const redraw = () => {
      speak(model.get("_words"));
      root.ariaLabel = _("Your progress");
      draw(root, progressPanel(host, screen, link.lost));
    };
    const looking = setInterval(() => {
      if (root.offsetWidth && !document.hidden && !link.queue.length) ask({ do: "results" });
    }, LOOK_AGAIN_MS);
    views.add(redraw);
    redraw();
    link.ask({ do: "language", language: pageLanguage(), own: true }, { quiet: true });
    ask({ do: "results" });
    return () => {
      clearInterval(looking);
      views.delete(redraw);
    };
  };
  return { render, stop: () => link.close() };
}
