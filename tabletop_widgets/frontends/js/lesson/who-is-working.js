/**
 * Who is working: their name on the screen, the form on which they say so, and what is asked back.
 */
/** @import { Command, Reply, Who } from "../link/wire.js" */
/** @import { Answerer, Panel, Said, Screen } from "../state/screen.js" */
import { button } from "../view/button.js";
import { onEnter } from "../view/fields.js";
import { html } from "../view/html.js";
import { _ } from "../view/words.js";
import { moveDrafts } from "./drafts.js";

/**
 * A table, or the progress widget.
 * @typedef {object} Host
 * @property {HTMLElement} root
 * @property {{said: Said}} screen
 * @property {(command: Command) => Promise<Reply>} ask
 * @property {(changes: Partial<Pick<Screen, "said" | "panel">>) => void} show
 * @property {(panel: Panel) => void} open
 * @property {Answerer} [link]
 */

/** @type {(host: Host, name: string) => HTMLInputElement} */
export const fieldOf = ({ root }, name) =>
  /** @type {HTMLInputElement} */ (root.querySelector(`[name=${name}]`));

/**
 * The command is kept with its reply, to be sent again if that asks a question back.
 * @param {Host} host
 * @param {NonNullable<Said["command"]>} command
 */
export async function sendAsLearner(host, command) {
  const { pasting } = host.screen.said;
  const reply = await host.ask(command);
  if (reply.error === "") return; // There is no kernel, and the table has said so.
  if (reply.who?.formerly) moveDrafts(reply.who.formerly, reply.who.owner);
  const settled = !reply.error && !reply.confirm;
  const said = { ...reply, command, pasting: pasting && !settled };
  host.show(settled && command.do === "name" ? { said, panel: "" } : { said });
}

/**
 * A question that a command has asked back, with a button for each answer.
 * @param {Host} host
 */
export function askedBack(host) {
  const { confirm, choices = [], command } = host.screen.said;
  const answers = choices.map(({ key, label }) => {
    const answer = () => command && sendAsLearner(host, { ...command, choice: key });
    return button(label, answer, { act: "answerBack", arg: key });
  });
  return (
    confirm &&
    html`<div class="tt-box" role="alert"><p>${confirm}</p>
      <div class="tt-row">${answers}</div></div>`
  );
}

/**
 * @param {Host} host
 * @param {Who} [who]
 */
export function nameBadge(host, who) {
  if (!who?.name || who.asking) return "";
  const notYou = () => {
    if (host.link?.notYou) return host.link.notYou();
    host.screen.said = {};
    return host.open("who");
  };
  const label = html`<b translate="no">${who.name}</b> <span>${_("Not you?")}</span>`;
  return button(label, notYou, { act: "notYou", look: "tt-name-badge" });
}

/**
 * There is no form element, since a sandboxed frame submits none.
 * @param {Host} host
 * @param {Who} who
 */
export function whoForm(host, { known }) {
  const sayWho = () => sendAsLearner(host, { do: "name", name: fieldOf(host, "who").value });
  const earlier = known.map((name) => {
    const comeBack = () => sendAsLearner(host, { do: "name", name, choice: "back" });
    return button(_("I am {name}", { name }), comeBack, { act: "comeBack", arg: name });
  });
  return html`<div class="tt-row">
      <label>${_("Your name")} <input type="text" name="who" data-first maxlength="40"
        autocomplete="off" enterkeyhint="go" @keydown=${onEnter(sayWho)}></label>
      ${button(_("That is me"), sayWho, { act: "sayWho", look: "tt-main" })}
    </div>
    <div>${askedBack(host)}</div>
    ${
      known.length > 0 &&
      html`<p>${_("Have you worked here before?")}</p>
      <div class="tt-row">${earlier}</div>`
    }
    <p class="tt-small">${_("Your name goes on the results that you hand in. Each person's work is kept apart.")}</p>`;
}
