/** The menu of languages, and the language that a page itself is in. */
/** @import { Choice } from "../link/wire.js" */
import { html, icon, options } from "../ui/dom.js";
import { _ } from "./words.js";

const GLOBE = "M8 0a8 8 0 100 16A8 8 0 008 0zM7.3 1.7v3H5.3c.5-1.5 1.2-2.6 2-3zm1.4 0c.8.4 1.5 1.5 2 3h-2zM7.3 6v4H5a13 13 0 010-4zm1.4 0H11a13 13 0 010 4H8.7zM7.3 11.3v3c-.8-.4-1.5-1.5-2-3zm1.4 0h2c-.5 1.5-1.2 2.6-2 3zM1.7 6h1.9a15 15 0 000 4H1.7a6.6 6.6 0 010-4zm10.7 0h1.9a6.6 6.6 0 010 4h-1.9a15 15 0 000-4z";

const CHOICE = "tabletop-widgets language";

/** @param {string} language */
export function rememberLanguage(language) {
  try {
    localStorage.setItem(CHOICE, language);
  } catch {
    // This browser keeps nothing, so the choice lasts as long as the table.
  }
}

function rememberedLanguage() {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}

/** The languages that this reader may want, the likeliest first. Jupyter's pages say English until they are told otherwise. */
export function pageLanguage() {
  const { lang } = document.documentElement;
  return [rememberedLanguage(), !lang.startsWith("en") && lang, ...navigator.languages].filter(Boolean).join();
}

/**
 * A globe, which somebody who cannot read the screen can still find.
 * @param {Choice[]} languages
 * @param {string} spoken
 */
export function languageMenu(languages, spoken) {
  return html`<span class="tt-button tt-square tt-globe">${icon(GLOBE)}
    <select data-on="language" aria-label="${_("Language")}" title="${_("Language")}">${options(languages, spoken)}</select></span>`;
}
