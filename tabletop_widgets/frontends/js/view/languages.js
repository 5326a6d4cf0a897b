/** The menu of languages, and the language that a page itself is in. */
/** @import { Choice } from "../link/wire.js" */
import { options, withValue } from "./fields.js";
import { html } from "./html.js";
import { icon } from "./icons.js";
import { _ } from "./words.js";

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

/**
 * The languages that this reader may want, the likeliest first. Jupyter's pages say English until
 * they are told otherwise.
 */
export function pageLanguage() {
  const { lang } = document.documentElement;
  return [rememberedLanguage(), !lang.startsWith("en") && lang, ...navigator.languages]
    .filter(Boolean)
    .join();
}

/**
 * A globe, which somebody who cannot read the screen can still find.
 * @param {Choice[]} languages
 * @param {string} spoken
 * @param {(language: string) => unknown} onChoose
 */
export function languageMenu(languages, spoken, onChoose) {
  return html`<span class="tt-button tt-square tt-globe">${icon("globe")}
    <select data-on="language" aria-label=${_("Language")} title=${_("Language")}
      @input=${withValue(onChoose)}>${options(languages, spoken)}</select></span>`;
}
