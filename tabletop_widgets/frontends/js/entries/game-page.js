/** The table in an exported page. */
import { Store } from "../state/store.js";
import { TableView } from "../ui/table.js";

const saved = new Store();
saved.take(JSON.parse(document.getElementById("game")?.textContent ?? ""));
saved.go(0);
const { root } = new TableView(/** @type {HTMLElement} */ (document.getElementById("table")), saved);
root.classList.add("tt-whole-page");
// In a book, the page round it must not jump here.
if (window === window.parent) root.focus();
