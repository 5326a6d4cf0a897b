/** The table in an exported page. */
import { Player } from "./player.js";
import { Store } from "./store.js";

const saved = JSON.parse(document.getElementById("game")?.textContent ?? "");
const host = /** @type {HTMLElement} */ (document.getElementById("table"));
new Player(host, new Store(saved, () => {})).root.focus();
