/** The progress panel as a widget of its own. lessons/progress.py is its other half. */
/** @import { AnyModel } from "@anywidget/types" */
/** @import { Said } from "./screen.js" */
/** @import { Command } from "./wire.js" */
import { saveFile } from "./bytes.js";
import { fill, hideStill, html, widgetRoot } from "./dom.js";
import { KernelLink } from "./kernel-link.js";
import { pageLanguage } from "./languages.js";
import { handIn, resultsPanel, takeIn, typedName } from "./results.js";
import { remark } from "./side.js";
import { _, speak } from "./words.js";

// Another notebook's kernel may have written the results, and cannot tell this one.
const LOOK_AGAIN_MS = 3000;

/** @param {AnyModel} model */
export function startProgress(model) {
  /** @type {Set<() => void>} */
  const views = new Set();
  const drawAll = () => views.forEach((draw) => draw());
  const link = new KernelLink(model, drawAll);
  /** @type {Said} */
  let said = {};
  let results = model.get("_panel");
  model.on("change:_panel", () => {
    results = model.get("_panel");
    drawAll();
  });

  model.on("change:_words", drawAll);

  /** @param {Command} command */
  const ask = async (command) => {
    const quiet = command.do === "results";
    const reply = await link.ask(command, { quiet });
    if (!quiet || reply.notice || reply.error) said = reply;
    if (reply.download) saveFile(reply.download);
    results = reply.results ?? results;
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
      fill(root, html`<strong class="tt-title">${_("Your progress")}</strong>
        <div role="status">${remark({ said: link.lost ? lost : said })}</div>${resultsPanel(results, said)}`);
    };
    root.addEventListener("click", (event) => {
      const { act, arg = "" } = /** @type {HTMLElement} */ (event.target).dataset;
      if (act === "handIn") ask(handIn(root, arg));
      if (act === "browse") /** @type {HTMLElement} */ (root.querySelector("[type=file]")).click();
    });
    root.addEventListener("input", async ({ target }) => {
      const input = /** @type {HTMLInputElement} */ (target);
      const command = input.type === "file" ? await takeIn(input) : typedName(input, results);
      if (command) ask(command);
    });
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
