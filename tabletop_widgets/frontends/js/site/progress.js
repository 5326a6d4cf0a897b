/** How far the engine has come: a thin bar while nobody needs it, and a card while somebody waits. */
/** @import { SiteLink } from "./site-link.js" */
import { button } from "../view/button.js";
import { html } from "../view/html.js";
import { _ } from "../view/words.js";

/** @param {SiteLink} link */
export function progress({ engine, giveUp }) {
  if (engine.state === "ready") return "";
  const loading = engine.state === "loading";
  const bar = html`<progress aria-label=${_("Loading the games")} max="1.15"
    value=${engine.progress}></progress>`;
  if (!giveUp) return loading && bar;
  const retry = () => (engine.state === "withdrawn" ? location.reload() : engine.load());
  const words = !loading
    ? _("The games could not be loaded. Check your connection. The exercises work without them.")
    : engine.progress < 0.999
      ? _("Loading the games: {percent}%", { percent: Math.round(100 * engine.progress) })
      : _("Starting the games…");
  return html`<div class="tt-waiting-card"><p role="status">${words}</p>${loading && bar}
    <div class="tt-row">
      ${!loading && button(_("Try again"), retry, { act: "reload", look: "tt-main" })}
      ${button(_("Cancel"), giveUp, { act: "giveUp" })}
    </div></div>`;
}
