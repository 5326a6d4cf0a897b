/** What a guest of a room opens: a form to join, and then the table. */
/** @import { Greeting } from "../link/socket-link.js" */
import { answersIn, fill, html, widgetRoot } from "../ui/dom.js";
import { Places } from "../room/guest-places.js";
import { languageMenu } from "../view/languages.js";
import { SocketLink } from "../link/socket-link.js";
import { Store } from "../state/store.js";
import { TableView } from "../ui/table.js";
import { _, speak } from "../view/words.js";

const main = /** @type {HTMLElement} */ (document.getElementById("table"));
const served = JSON.parse(document.getElementById("data")?.textContent ?? "");
const places = new Places(`tabletop-widgets room ${location.pathname}`);

/** @param {string} typed */
const plainCode = (typed) => typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();
/** @param {string} typed */
const plainName = (typed) => typed.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/**
 * @param {Partial<Greeting>} given
 * @param {string} [said]
 * @param {boolean} [waiting]
 */
function showForm({ code = "", name = "" }, said = "", waiting = false) {
  main.replaceChildren();
  speak(served.words);
  const known = waiting ? [] : places.in(code);
  const root = widgetRoot(main);
  root.classList.add("tt-whole-page", "tt-joining");
  fill(root, html`<form><div class="tt-row"><h1>${_("Join the class")}</h1>${languageMenu(served.languages, served.language)}</div>
    ${known.length > 0 && html`<p>${_("Who are you?")}</p>
      ${known.map((place, n) => html`<button type="button" class="tt-button" data-known="${n}">${_("I am {name}", { name: place.name })}</button>`)}
      <p>${_("Somebody else? Join under your own name.")}</p>`}
    <label>${_("The code on your teacher's screen")} <input type="text" name="code" value="${code}" required maxlength="12" autocapitalize="characters" autocomplete="off" spellcheck="false"></label>
    <label>${_("Your name")} <input type="text" name="name" value="${name}" required maxlength="40" autocomplete="off"></label>
    <div role="status">${said && html`<p class="tt-box ${!waiting && "tt-bad"}">${said}</p>`}</div>
    <button class="tt-button tt-main" ${waiting && "disabled"}>${_("Join")}</button>
    <p class="tt-small">${_("The class will see your name, and your teacher will see your answers.")}</p></form>`);
  root.querySelector("select")?.addEventListener("input", ({ target }) => {
    const { value: language } = /** @type {HTMLSelectElement} */ (target);
    places.chooseLanguage(language);
    location.search = `language=${language}`;
  });
  for (const choice of root.querySelectorAll("[data-known]")) {
    choice.addEventListener("click", () => enter(known[Number(choice.getAttribute("data-known"))]));
  }
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = answersIn(/** @type {Element} */ (event.target));
    const given = { code: plainCode(typed.code), name: typed.name };
    const namesake = places.in(given.code).find((place) => plainName(place.name) === plainName(given.name));
    if (!namesake) return enter(given);
    return showForm(given, _("Somebody called {name} has joined from this browser. If that is you, press “I am {name}”. If not, add an initial to your name.", { name: namesake.name }));
  });
  // A keyboard would cover the names to choose from.
  if (!known.length) /** @type {HTMLElement} */ (root.querySelector(code ? "[name=name]" : "[name=code]")).focus();
}

/** @param {{code: string, name: string, secret?: string}} place With no secret, it is a new one. */
function enter({ code, name, secret }) {
  const store = new Store();
  /** @type {TableView | undefined} */
  let view;
  const leave = () => {
    view?.close();
    store.views.clear();
    places.stand();
  };
  const wish = { language: places.language ?? served.language, chosen: Boolean(places.language) };
  const link = new SocketLink(store, { code, ...(secret ? { secret } : { name }), ...wish }, {
    welcome(known, given) {
      places.sit({ code, name: (name = known), secret: (secret = given) });
      history.replaceState(null, "", `#${code}`);
    },
    refused({ refused: why, forget, over }) {
      leave();
      if (forget) places.forget((place) => (over ? place.code === code : place.secret === secret));
      showForm({ code, name: secret && !forget ? "" : name }, why);
      if (over) fill(/** @type {Element} */ (main.firstElementChild), html`<h1 role="status">${why}</h1>`);
    },
  });
  Object.assign(link, {
    notYou() {
      leave();
      link.close();
      showForm({ code });
    },
  });
  // The teacher can change a name.
  store.views.add(() => {
    const now = store.ready && store.status.who?.name;
    if (now && secret && now !== name) places.sit({ code, name: (name = now), secret });
  });
  showForm({ code, name }, _("Joining…"), true);
  store.views.add(function arrive() {
    if (!store.ready) return link.lost && !link.gone && showForm({ code, name }, _("The room is not answering. This page will keep trying."), true);
    store.views.delete(arrive);
    main.replaceChildren();
    view = new TableView(main, store, link);
    view.root.classList.add("tt-whole-page");
    view.root.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLSelectElement && target.dataset.on === "language") places.chooseLanguage(target.value);
    });
    return view.root.focus();
  });
}

const wanted = plainCode(location.hash.slice(1));
const seated = places.reloaded();
if (seated && seated.code === wanted) enter(seated);
else showForm({ code: wanted || places.latestCode });
// A second room's QR code differs from the first only after the #.
window.addEventListener("hashchange", () => location.reload());
