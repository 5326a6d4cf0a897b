/** The form on which a guest joins a room, or says that they have been here before. */
/** @import { Choice } from "../link/wire.js" */
/** @import { Place, Places } from "./guest-places.js" */
import { answersIn } from "../view/fields.js";
import { html } from "../view/html.js";
import { languageMenu } from "../view/languages.js";
import { _ } from "../view/words.js";

/** @typedef {{code: string, name?: string, said?: string, waiting?: boolean}} Joining */
/**
 * @typedef {object} GuestPage
 * @property {{language: string, languages: Choice[]}} served
 * @property {Places} places
 * @property {(place: {code: string, name: string, secret?: string}) => void} enter
 * @property {(joining: Joining) => void} showForm
 */

/** @param {string} typed */
export const plainCode = (typed) => typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();

/** @param {string} typed */
const plainName = (typed) => typed.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/**
 * @param {GuestPage} page
 * @param {Record<string, string>} typed
 */
function join({ places, enter, showForm }, typed) {
  const [code, name] = [plainCode(typed.code), typed.name];
  const namesake = places.in(code).find((place) => plainName(place.name) === plainName(name));
  if (!namesake) return enter({ code, name });
  const said = _(
    "Somebody called {name} has joined from this browser. If that is you, press “I am {name}”. If not, add an initial to your name.",
    { name: namesake.name },
  );
  return showForm({ code, name, said });
}

/**
 * @param {Joining} joining
 * @param {GuestPage} page
 */
export function joinForm({ code, name = "", said, waiting }, page) {
  const { served, places, enter } = page;
  /** @param {string} language */
  const reloadIn = (language) => {
    places.chooseLanguage(language);
    location.search = `language=${language}`;
  };
  /** @param {Place} place */
  const comeBack = (place) =>
    html`<button type="button" class="tt-button" data-known
      @click=${() => enter(place)}>${_("I am {name}", { name: place.name })}</button>`;
  const known = waiting ? [] : places.in(code).map(comeBack);
  /** @param {Event} event */
  const submit = ({ target }) => join(page, answersIn(/** @type {Element} */ (target)));
  return html`<form @submit=${submit}>
    <div class="tt-row">
      <h1>${_("Join the class")}</h1>${languageMenu(served.languages, served.language, reloadIn)}
    </div>
    ${
      known.length > 0 &&
      html`<p>${_("Who are you?")}</p>${known}
      <p>${_("Somebody else? Join under your own name.")}</p>`
    }
    <label>${_("The code on your teacher's screen")} <input type="text" name="code" value=${code}
      required maxlength="12" autocapitalize="characters" autocomplete="off"
      spellcheck="false"></label>
    <label>${_("Your name")} <input type="text" name="name" value=${name}
      required maxlength="40" autocomplete="off"></label>
    <div role="status">${said && html`<p class="tt-box ${!waiting && "tt-bad"}">${said}</p>`}</div>
    <button class="tt-button tt-main" ?disabled=${waiting}>${_("Join")}</button>
    <p class="tt-small">${_("The class will see your name, and your teacher will see your answers.")}</p>
  </form>`;
}
