/** Copy link, on the site. */
/** @import { Link } from "../../link/wire.js" */
/** @import { TableView } from "../table.js" */
import { showInAddress } from "../../site/address.js";
import { button } from "../../view/button.js";
import { html } from "../../view/html.js";
import { box } from "../../view/notice.js";
import { _ } from "../../view/words.js";

/** @param {TableView} view */
export async function openLinks(view) {
  const { links } = await view.change({ do: "links", step: view.store.step });
  if (!links) return;
  Object.assign(view.screen, { links, address: "" });
  view.open("links");
  if (links.length === 1 && !links[0].warning) await copy(view, links[0]);
}

/**
 * @param {TableView} view
 * @param {Link} link
 */
async function copy(view, { fragment }) {
  const address = showInAddress(view, fragment);
  view.show({ address });
  // The clipboard is closed to pages served over plain HTTP.
  const copied = await navigator.clipboard?.writeText(address).then(
    () => true,
    () => false,
  );
  view.show({
    said: { own: () => (copied ? _("Copied.") : _("Copy the link from the box below.")) },
  });
}

/** @param {TableView} view */
export function linksPanel(view) {
  const { links, address } = view.screen;
  const buttons = links.map((link, n) =>
    button(link.label, () => copy(view, link), { act: "link", arg: n, look: n ? "" : "tt-main" }),
  );
  const body = html`${links[0].warning && box("tt-tip", links[0].warning)}
    <div class="tt-row">${buttons}</div>
    ${address && html`<textarea readonly rows="3" aria-label=${_("Link")} .value=${address}></textarea>`}`;
  return { title: _("Copy link"), body, beside: true };
}
