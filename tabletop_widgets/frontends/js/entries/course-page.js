/** An exported course or worksheet. teaching/offline/one_file.py writes its parcels, the atlas last. */
import { fromBase64 } from "../link/bytes.js";
import { Store } from "../state/store.js";
import { TableView } from "../ui/table.js";
import { Walker } from "../offline/walker.js";

const parcels = document.querySelectorAll("#parcels > script");
/** @type {Promise<any>[]} */
const unpacked = [];

/** @param {number} number */
function parcel(number) {
  const stream = () => new Blob([fromBase64(parcels[number].textContent ?? "")]).stream().pipeThrough(new DecompressionStream("deflate"));
  return (unpacked[number] ??= new Response(stream()).json());
}

const walker = new Walker(new Store(), await parcel(parcels.length - 1), parcel);
await walker.open(walker.listed, true);
const main = /** @type {HTMLElement} */ (document.getElementById("table"));
main.replaceChildren();
const { root } = new TableView(main, walker.store, walker);
root.classList.add("tt-whole-page");
// In a book, the page round it must not jump here.
if (window === window.parent) root.focus();
