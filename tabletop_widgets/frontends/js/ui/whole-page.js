/** A page that is all ours, as frontends/whole_page.py writes it. */
/** @import { Answerer } from "../state/screen.js" */
/** @import { Store } from "../state/store.js" */
import { followHistory } from "../lesson/course-history.js";
import { TableView } from "./table.js";

export const main = /** @type {HTMLElement} */ (document.getElementById("table"));

export const pageData = JSON.parse(document.getElementById("data")?.textContent ?? "");

/**
 * @param {Store} store
 * @param {Answerer} [link]
 */
export function showTable(store, link) {
  main.replaceChildren();
  const view = new TableView(main, store, link);
  view.root.classList.add("tt-whole-page");
  // In a book, the page round it must not jump here.
  if (window === window.parent) view.root.focus();
  followHistory(view);
  return view;
}
