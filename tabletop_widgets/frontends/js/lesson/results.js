/** A learner's results, and the ways to hand them in and to resume. The course and the progress panel share it. */
/** @import { Answerer, Panel, Said, Screen } from "../state/screen.js" */
/** @import { Chapter, Command, Reply, Results, Who } from "../link/wire.js" */
import { asBase64, chosenFile } from "../link/bytes.js";
import { button, html } from "../ui/dom.js";
import { draftsOf, moveDrafts } from "./drafts.js";
import { askedBack } from "./who.js";
import { _ } from "../view/words.js";

/**
 * A table, or the progress panel.
 * @typedef {object} Host
 * @property {HTMLElement} root
 * @property {{said: Said}} screen
 * @property {(command: Command) => Promise<Reply>} ask
 * @property {(changes: Partial<Pick<Screen, "said" | "panel">>) => void} show
 * @property {(panel: Panel) => void} open
 * @property {Answerer} [link]
 */

/** @param {Chapter} chapter */
function chapterList({ title, summary, stages }) {
  const rows = stages.flatMap((stage) => stage.rows).map(
    ({ mark, title: name, word }) => html`<li><span aria-hidden="true">${mark}</span> ${name} <span class="tt-small">${word}</span></li>`,
  );
  return html`<div><strong>${_("{chapter}: {summary}", { chapter: title, summary })}</strong><ul>${rows}</ul></div>`;
}

/**
 * @param {Chapter[]} chapters
 * @param {Who} [who]
 */
function unsentDrafts(chapters, who) {
  /** @type {(draft: {title: string, sheet: string}) => boolean} */
  const here = ({ title, sheet }) => chapters.some((one) => one.title === sheet && one.stages.some((stage) => stage.title === title));
  return draftsOf(who?.owner ?? "").filter(([, draft]) => here(draft)).map(
    ([, { title }]) => html`<p class="tt-box tt-tip">${_("What you typed for “{title}” is not in your results yet. Go back to it, and send it.", { title })}</p>`,
  );
}

/**
 * For where files cannot go, as in a learning platform's frame.
 * @param {Said} said
 */
function asText({ text, pasting }) {
  if (pasting) {
    return html`<label data-key="pasted">${_("Paste the text of your results here")} <textarea data-pasted rows="4"></textarea></label>
      <div class="tt-row">${button(_("Resume"), "takeInText", { look: "tt-main" })}</div>`;
  }
  return text && html`<label data-key="copied">${_("Copy all of this text, and paste it where your teacher collects work")}
    <textarea data-copied readonly rows="4" translate="no">${text}</textarea></label><div class="tt-row">${button(_("Copy"), "copyResults", { look: "tt-main" })}</div>`;
}

/**
 * @param {Results} results
 * @param {Said} said
 * @param {Who} [who]
 */
export function resultsPanel({ name, chapters }, said, who) {
  return html`<div class="tt-row"><label data-key="name:${name}">${_("Name")} <input type="text" data-name maxlength="40" value="${name}"></label>
      ${button(_("Download my results"), "handIn", { look: "tt-main" })}${button(_("Hand in as text"), "handIn", { arg: "text" })}
      ${button(_("Resume from a file"), "browse")}${button(_("Resume from text"), "paste")}
      <input type="file" data-on="results" hidden></div>
    ${askedBack(said)}${unsentDrafts(chapters, who)}${asText(said)}
    <div class="tt-progress" data-key="progress">${chapters.map(chapterList)}</div>`;
}

/** @type {(host: Host, selector: string) => HTMLInputElement} */
const fieldOf = ({ root }, selector) => /** @type {HTMLInputElement} */ (root.querySelector(selector));

/**
 * The command is kept with its reply, to be sent again if that asks a question back.
 * @param {Host} host
 * @param {Extract<Command, {do: "name" | "hand-in" | "take-in"}>} command
 */
async function sendAsLearner(host, command) {
  const { pasting } = host.screen.said;
  const reply = await host.ask(command);
  if (reply.error === "") return; // There is no kernel, and the table has said so.
  if (reply.who?.formerly) moveDrafts(reply.who.formerly, reply.who.owner);
  const settled = !reply.error && !reply.confirm;
  host.show({ said: { ...reply, command, pasting: pasting && !settled }, ...(settled && command.do === "name" && { panel: "" }) });
}

/** @satisfies {Record<string, (host: Host, arg: string) => unknown>} */
export const learnerClicks = {
  notYou(host) {
    if (host.link?.notYou) return host.link.notYou();
    host.screen.said = {};
    return host.open("who");
  },
  sayWho: (host) => sendAsLearner(host, { do: "name", name: fieldOf(host, "[data-enter=sayWho]").value }),
  comeBack: (host, name) => sendAsLearner(host, { do: "name", name, choice: "back" }),
  answerBack(host, choice) {
    const { command } = host.screen.said;
    return command && sendAsLearner(host, { ...command, choice });
  },
  handIn: (host, how) => sendAsLearner(host, { do: "hand-in", name: fieldOf(host, "[data-name]").value, as_text: how === "text" }),
  copyResults(host) {
    fieldOf(host, "[data-copied]").select();
    // The newer clipboard is closed to sandboxed frames, and to pages served over plain HTTP.
    const copied = document.execCommand("copy");
    host.show({ said: { text: host.screen.said.text, own: () => (copied ? _("Copied.") : _("The text is selected: press Ctrl+C or ⌘C to copy it.")) } });
  },
  paste(host) {
    host.show({ said: { pasting: true } });
    fieldOf(host, "[data-pasted]").focus();
  },
  takeInText(host) {
    const text = fieldOf(host, "[data-pasted]").value;
    // A learning platform may put words of its own round what was handed in.
    const [first, last] = [text.indexOf("{"), text.lastIndexOf("}")];
    if (first < 0 || last < first) return host.show({ said: { pasting: true, error: _("Paste all of the text that “Hand in as text” gave you, from the first bracket to the last.") } });
    return sendAsLearner(host, { do: "take-in", data: asBase64(new TextEncoder().encode(text.slice(first, last + 1))) });
  },
};

/**
 * @param {Host} host
 * @param {HTMLInputElement} input
 */
export async function takeIn(host, input) {
  return sendAsLearner(host, { do: "take-in", data: await chosenFile(input) });
}
