/** The progress panel as a widget of its own. teaching/course/progress_widget.py is its other half. */
/** @import { AnyModel } from "@anywidget/types" */
/** @import { Host } from "./results.js" */
/** @import { Panel, Said } from "../state/screen.js" */
/** @import { Command, Who } from "../link/wire.js" */
import { saveFile } from "../link/bytes.js";
import { button, fill, hideStill, html, widgetRoot } from "../ui/dom.js";
import { KernelLink } from "../link/kernel-link.js";
import { pageLanguage } from "../view/languages.js";
import { learnerClicks, resultsPanel, takeIn } from "./results.js";
import { remark } from "../ui/side.js";
import { nameBadge, whoForm } from "./who.js";
import { _, speak } from "../view/words.js";

// Another notebook's kernel may have written the results, and cannot tell this one.
const LOOK_AGAIN_MS = 3000;

/** @param {AnyModel} model */
export function startProgress(model) {
  /** @type {Set<() => void>} */
  const views = new Set();
  const drawAll = () => views.forEach((draw) => draw());
  const link = new KernelLink(model, drawAll);
  /** @type {{said: Said, panel: Panel}} */
  const screen = { said: {}, panel: "" };
  /** @type {Who | undefined} */
  let who;
  let results = model.get("_panel");
  model.on("change:_panel", () => {
    results = model.get("_panel");
    if (screen.said.text) screen.said = {}; // It would be copied without the latest work.
    drawAll();
  });

  model.on("change:_words", drawAll);

  /** @param {Command} command */
  const ask = async (command) => {
    const quiet = command.do === "results";
    const reply = await link.ask(command, { quiet });
    if (quiet && (reply.notice || reply.error)) screen.said = reply;
    if (reply.download) saveFile(reply.download);
    results = reply.results ?? results;
    who = reply.who ?? who;
    drawAll();
    return reply;
  };
  /** @type {Host["show"]} */
  const show = (changes) => {
    Object.assign(screen, changes);
    drawAll();
  };

  /** @param {HTMLElement} el */
  const render = (el) => {
    const root = widgetRoot(el);
    hideStill(root, model.get("_picture"));
    const draw = () => {
      speak(model.get("_words"));
      root.ariaLabel = _("Your progress");
      const lost = { error: _("The kernel is not answering. Run this cell again once it is back.") };
      const { said, panel } = screen;
      const form = who && (who.asking || panel === "who") && whoForm(who, said);
      fill(root, html`<div class="tt-row"><strong class="tt-title">${form ? _("Who is working?") : _("Your progress")}</strong>
          ${form ? !who?.asking && button(_("Close"), "panel") : nameBadge(who)}</div>
        <div role="status">${remark({ said: link.lost ? lost : said })}</div>
        <div data-key="${form ? "who" : "results"}">${form || resultsPanel(results, said, who)}</div>`);
    };
    /** @type {Host} */
    const host = { root, screen, ask, show, open: (panel) => show({ panel }) };
    root.addEventListener("click", ({ target }) => {
      const { act = "", arg = "" } = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-act]"))?.dataset ?? {};
      if (act in learnerClicks) learnerClicks[/** @type {keyof typeof learnerClicks} */ (act)](host, arg);
      if (act === "panel") host.open("");
      if (act === "browse") /** @type {HTMLElement} */ (root.querySelector("[type=file]")).click();
    });
    root.addEventListener("keydown", ({ key, target }) => key === "Enter" && /** @type {Element} */ (target).matches("[data-enter=sayWho]") && learnerClicks.sayWho(host));
    root.addEventListener("input", ({ target }) => target instanceof HTMLInputElement && target.type === "file" && takeIn(host, target));
    const looking = setInterval(() => root.offsetWidth && !document.hidden && !link.queue.length && ask({ do: "results" }), LOOK_AGAIN_MS);
    views.add(draw);
    draw();
    link.ask({ do: "language", language: pageLanguage(), own: true }, { quiet: true });
    ask({ do: "results" });
    return () => {
      clearInterval(looking);
      views.delete(draw);
    };
  };
  return { render, stop: () => link.close() };
}
