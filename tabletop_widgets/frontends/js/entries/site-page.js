/** The site's front page. tools/site/front_page.py writes it, with the list of its files. */
/** @import { Release } from "../site/downloads.js" */
import { fromBase64 } from "../link/bytes.js";
import { unpack } from "../link/packing.js";
import { Walker } from "../offline/walker.js";
import { followLinks } from "../site/address.js";
import { download, keepForOffline } from "../site/downloads.js";
import { Engine } from "../site/engine.js";
import { progress } from "../site/progress.js";
import { SiteLink, WORK } from "../site/site-link.js";
import { Store } from "../state/store.js";
import { main, pageData, showTable } from "../ui/whole-page.js";
import { button } from "../view/button.js";
import { draw, html } from "../view/html.js";
import { pageLanguage } from "../view/languages.js";

/** @type {Release} */
const release = pageData;
// As it was served, before anything is drawn in it.
const page = `<!doctype html>${document.documentElement.outerHTML}`;
const known = Object.keys(release.screens);
const tags = pageLanguage().split(",");
const language = tags.map((tag) => tag.split("-")[0]).find((code) => known.includes(code)) ?? "en";

/** Offline, it may be there only in another language. The engine then puts that right. */
async function firstScreen() {
  for (const code of new Set([language, ...known])) {
    const bytes = await download(release.screens[code]).catch(() => undefined);
    if (bytes) return /** @type {string[]} */ (JSON.parse(new TextDecoder().decode(bytes)));
  }
  return undefined;
}

/** @param {string[]} parcels */
async function open(parcels) {
  /** @type {Promise<any>[]} */
  const unpacked = [];
  /** @param {number} number */
  const parcel = (number) => (unpacked[number] ??= unpack(fromBase64(parcels[number])));
  const [store, atlas] = [new Store(), await parcel(parcels.length - 1)];
  const walker = new Walker(store, { ...atlas, shelf: WORK }, parcel);
  const bar = document.createElement("div");
  const engine = new Engine(release.engine, () => draw(bar, progress(link)));
  const link = new SiteLink(store, walker, engine);
  await walker.open(walker.stoppedAt(), true);
  // A link outranks the place at which this tab was reloaded.
  if (location.hash) history.replaceState(null, "");
  const view = showTable(store, link);
  bar.className = "tt-loading";
  view.root.append(bar);
  followLinks(view, link);
  // A moment later, so that it does not slow down the first screen.
  setTimeout(() => engine.load(), 100);
  await engine.ready;
  keepForOffline(release, page).catch(console.warn);
  if (walker.walk || link.takenOver) return;
  await view.attempt(() => link.takeOver(language));
  view.lookForKeptGames();
}

const note = document.createElement("div");
note.style.cssText = "margin:40vh 1em 0;font:16px system-ui;text-align:center";
main.replaceChildren(note);
draw(note, html`<progress aria-label=${document.title}></progress>`);
const parcels = await firstScreen();
if (parcels) await open(parcels);
else {
  const [failed, again] = release.words[language];
  draw(note, html`<p role="alert">${failed}</p>${button(again, () => location.reload())}`);
}
