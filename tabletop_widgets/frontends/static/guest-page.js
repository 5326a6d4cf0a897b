/** What a guest of a room opens: a form to join, and then the table. */
/** @import { Greeting } from "./socket-link.js" */
import { answersIn, fill, html, widgetRoot } from "./dom.js";
import { languageMenu } from "./languages.js";
import { SocketLink } from "./socket-link.js";
import { Store } from "./store.js";
import { TableView } from "./table.js";
import { _, speak } from "./words.js";

const main = /** @type {HTMLElement} */ (document.getElementById("table"));
const PLACE = `tabletop-widgets room ${location.pathname}`;
/** @type {Partial<Greeting>} The room that this browser was last in, and any language chosen in it. */
let held = {};
const served = JSON.parse(document.getElementById("words")?.textContent ?? "");

/** @param {Partial<Greeting>} [place] */
function remember(place) {
  held = place ?? held;
  try {
    if (place) localStorage.setItem(PLACE, JSON.stringify(place));
    else held = JSON.parse(localStorage.getItem(PLACE) ?? "{}");
  } catch {
    // The browser keeps nothing, so a reload will need the teacher's help.
  }
}

/** @param {string} typed */
const plainCode = (typed) => typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();

/**
 * @param {Partial<Greeting>} given
 * @param {string} [said]
 * @param {boolean} [waiting]
 */
function showForm({ code = "", name = "" }, said = "", waiting = false) {
  main.replaceChildren();
  speak(served.words);
  const root = widgetRoot(main);
  root.classList.add("tt-whole-page", "tt-joining");
  fill(root, html`<form><div class="tt-row"><h1>${_("Join the class")}</h1>${languageMenu(served.languages, served.language)}</div>
    <label>${_("The code on your teacher's screen")} <input type="text" name="code" value="${code}" required maxlength="12" autocapitalize="characters" autocomplete="off" spellcheck="false"></label>
    <label>${_("Your name")} <input type="text" name="name" value="${name}" required maxlength="40" autocomplete="given-name"></label>
    <div role="status">${said && html`<p class="tt-box ${!waiting && "tt-bad"}">${said}</p>`}</div>
    <button class="tt-button tt-main" ${waiting && "disabled"}>${_("Join")}</button>
    <p class="tt-small">${_("The class will see your name, and your teacher will see your answers.")}</p></form>`);
  root.querySelector("select")?.addEventListener("input", ({ target }) => {
    const { value: language } = /** @type {HTMLSelectElement} */ (target);
    remember({ ...held, language });
    location.search = `language=${language}`;
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = answersIn(/** @type {Element} */ (event.target));
    enter(plainCode(typed.code), typed.name);
  });
  /** @type {HTMLElement} */ (root.querySelector(code ? "[name=name]" : "[name=code]")).focus();
}

/**
 * @param {string} code
 * @param {string} name
 */
function enter(code, name) {
  const store = new Store();
  /** @type {TableView | undefined} */
  let view;
  const secret = code === held.code ? held.secret : undefined;
  const wish = { language: held.language ?? served.language, chosen: Boolean(held.language) };
  const link = new SocketLink(store, { code, ...(secret ? { secret } : { name }), ...wish }, {
    welcome(known, given) {
      remember({ ...held, code, name: (name = known), secret: given });
      history.replaceState(null, "", `#${code}`);
    },
    refused({ refused: why, forget, over }) {
      view?.close();
      store.views.clear();
      if (forget) remember({ ...held, secret: undefined });
      showForm({ code, name }, why);
      if (over) fill(/** @type {Element} */ (main.firstElementChild), html`<h1 role="status">${why}</h1>`);
    },
  });
  showForm({ code, name }, _("Joining…"), true);
  store.views.add(function arrive() {
    if (!store.ready) return link.lost && !link.gone && showForm({ code, name }, _("The room is not answering. This page will keep trying."), true);
    store.views.delete(arrive);
    main.replaceChildren();
    view = new TableView(main, store, link);
    view.root.classList.add("tt-whole-page");
    view.root.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLSelectElement && target.dataset.on === "language") remember({ ...held, language: target.value });
    });
    return view.root.focus();
  });
}

remember();
const wanted = plainCode(location.hash.slice(1)) || held.code;
if (wanted && wanted === held.code && held.secret) enter(wanted, held.name ?? "");
else showForm({ code: location.hash.slice(1), name: held.name });
// A second room's QR code differs from the first only after the #.
window.addEventListener("hashchange", () => location.reload());
