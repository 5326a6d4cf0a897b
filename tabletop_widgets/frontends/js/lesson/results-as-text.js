/**
 * Handing in and resuming by copy and paste, for where files cannot go, as in a learning platform's
 * frame.
 */
/** @import { Host } from "./who-is-working.js" */
import { asBase64 } from "../link/bytes.js";
import { button } from "../view/button.js";
import { html } from "../view/html.js";
import { _ } from "../view/words.js";
import { fieldOf, sendAsLearner } from "./who-is-working.js";

/** @param {Host} host */
function copyResults(host) {
  fieldOf(host, "copied").select();
  // The newer clipboard is closed to sandboxed frames, and to pages served over plain HTTP.
  const copied = document.execCommand("copy");
  const own = () =>
    copied ? _("Copied.") : _("The text is selected: press Ctrl+C or ⌘C to copy it.");
  host.show({ said: { text: host.screen.said.text, own } });
}

/** @param {Host} host */
export function startPasting(host) {
  host.show({ said: { pasting: true } });
  fieldOf(host, "pasted").focus();
}

/** @param {Host} host */
function takeInPasted(host) {
  const text = fieldOf(host, "pasted").value;
  // A learning platform may put words of its own round what was handed in.
  const [first, last] = [text.indexOf("{"), text.lastIndexOf("}")];
  if (first < 0 || last < first) {
    const error = _(
      "Paste all of the text that “Hand in as text” gave you, from the first bracket to the last.",
    );
    return host.show({ said: { pasting: true, error } });
  }
  const data = asBase64(new TextEncoder().encode(text.slice(first, last + 1)));
  return sendAsLearner(host, { do: "take-in", data });
}

/** @param {Host} host */
export function resultsAsText(host) {
  const { text, pasting } = host.screen.said;
  if (pasting) {
    const resume = button(_("Resume"), () => takeInPasted(host), {
      act: "takeInText",
      look: "tt-main",
    });
    return html`<label>${_("Paste the text of your results here")}
        <textarea name="pasted" rows="4"></textarea></label>
      <div class="tt-row">${resume}</div>`;
  }
  if (!text) return "";
  const copy = button(_("Copy"), () => copyResults(host), { act: "copyResults", look: "tt-main" });
  return html`<label>${_("Copy all of this text, and paste it where your teacher collects work")}
      <textarea name="copied" readonly rows="4" translate="no" .value=${text}></textarea></label>
    <div class="tt-row">${copy}</div>`;
}
