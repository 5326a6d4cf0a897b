/** The link in the page's address. It stays there for as long as the table shows what it led to. */
/** @import { TableView } from "../ui/table.js" */
/** @import { SiteLink } from "./site-link.js" */

/**
 * @param {TableView} view
 * @param {SiteLink} link
 */
async function follow(view, link) {
  const fragment = location.hash.slice(1);
  const wanted = new URLSearchParams(fragment).get("exercise");
  const listed = link.walker.atlas.items.find(({ id }) => id === wanted);
  if (listed && !link.takenOver) await link.walker.open(listed);
  else await view.finish({ do: "follow", fragment });
  showInAddress(view, fragment);
}

let shownFor = "";

/** @param {TableView} view */
const whereIs = ({ store: { status } }) => [status.game, status.head].join();

/**
 * @param {TableView} view
 * @param {string} fragment
 */
export function showInAddress(view, fragment) {
  shownFor = fragment && whereIs(view);
  const address = Object.assign(new URL(location.href), { hash: fragment });
  history.replaceState(history.state, "", address);
  return address.href;
}

/**
 * @param {TableView} view
 * @param {SiteLink} link
 */
export function followLinks(view, link) {
  // First in line, so that the old link goes into no new entry of the browser's history.
  const drop = () => shownFor && shownFor !== whereIs(view) && showInAddress(view, "");
  view.store.views = new Set([drop, ...view.store.views]);
  const arrive = () => {
    shownFor = "";
    if (location.hash) view.attempt(() => follow(view, link));
  };
  window.addEventListener("hashchange", arrive);
  arrive();
}
