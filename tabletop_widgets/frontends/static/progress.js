/** A learner's progress. lessons/progress.py is its other half. */
/** @import { AnyModel } from "@anywidget/types" */
/** @import { Command, Reply } from "./types.js" */
import { button, chosenFile, fill, html, saveFile, widgetRoot } from "./dom.js";
import { Kernel } from "./kernel.js";

/** @type {Record<string, string>} */
const MARKS = { solved: "✓", "solved with help": "✓", tried: "…", "": "○" };

/** @param {[string, [string, string][]]} chapter */
function chapterList([title, rows]) {
  const solved = rows.filter(([, word]) => word.startsWith("solved")).length;
  return html`<div><strong>${title}: ${solved} of ${rows.length} solved</strong>
    <ul>${rows.map(
      ([name, word]) => html`<li><span aria-hidden="true">${MARKS[word]}</span> ${name}
        <span class="tt-small">${word}</span></li>`,
    )}</ul></div>`;
}

export default {
  /** @param {{model: AnyModel, el: HTMLElement}} context */
  render({ model, el }) {
    const root = widgetRoot(el);
    root.setAttribute("aria-label", "Your progress");
    /** @type {Reply} */
    let said = {};
    let typed = "";
    const draw = () => {
      const { name, chapters } = model.get("_panel");
      const lost = "The kernel is not answering. Run this cell again once it is back.";
      const message = kernel.lost ? lost : (said.error ?? said.notice);
      fill(root, html`<div class="tt-row"><strong class="tt-title">Your progress</strong>
          <label>Name <input type="text" maxlength="40" value="${typed || name}"></label>
          ${button("Download my results", "download", { main: true })}${button("Resume from a file", "choose")}
          <input type="file" hidden></div>
        <div role="status">${message && html`<p class="tt-box ${said.notice ? "" : "tt-bad"}">${message}</p>`}</div>
        <div class="tt-progress">${chapters.map(chapterList)}</div>`);
    };
    const kernel = new Kernel(model, draw);
    /** @param {Command} command */
    const ask = async (command) => {
      said = await kernel.ask(command);
      if (said.download) saveFile(said.download);
      draw();
    };
    root.addEventListener("click", (event) => {
      const { act } = /** @type {HTMLElement} */ (event.target).dataset;
      const [name, file] = root.querySelectorAll("input");
      if (act === "download") ask({ do: "download", name: name.value });
      if (act === "choose") file.click();
    });
    root.addEventListener("input", async (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      if (input.type === "file") ask({ do: "resume", data: await chosenFile(input) });
      else typed = input.value;
    });
    model.on("change:_panel", draw);
    draw();
    return kernel.stop;
  },
};
