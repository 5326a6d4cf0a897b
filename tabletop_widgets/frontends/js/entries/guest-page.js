/**
 * What a guest of a room opens: a form to join, and then the table. room/network/guest_page.py
 * serves it.
 */
/** @import { Joining } from "../room/join-form.js" */
/** @import { TableView } from "../ui/table.js" */
import { SocketLink } from "../link/socket-link.js";
import { closingPage } from "../room/closing.js";
import { Places } from "../room/guest-places.js";
import { joinForm, plainCode } from "../room/join-form.js";
import { Store } from "../state/store.js";
import { main, pageData as served, showTable } from "../ui/whole-page.js";
import { draw } from "../view/html.js";
import { widgetRoot } from "../view/root.js";
import { _, speak } from "../view/words.js";

const places = new Places(`tabletop-widgets room ${location.pathname}`);

/** @param {() => unknown} content */
function showAtTheDoor(content) {
  main.replaceChildren();
  speak(served.words);
  const root = widgetRoot(main);
  root.classList.add("tt-whole-page", "tt-joining");
  draw(root, content());
}

/** @param {Joining} joining */
function showForm(joining) {
  showAtTheDoor(() => joinForm(joining, { served, places, enter, showForm }));
  // A keyboard would cover the names to choose from.
  if (main.querySelector("[data-known]")) return;
  main.querySelectorAll("input")[joining.code ? 1 : 0].focus();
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
  const greeting = { code, ...(secret ? { secret } : { name }), ...wish };
  const link = new SocketLink(store, greeting, {
    welcome(known, given) {
      [name, secret] = [known, given];
      places.sit({ code, name, secret });
      history.replaceState(history.state, "", `#${code}`);
    },
    refused({ refused: why, forget, closing }) {
      leave();
      if (forget)
        places.forget((place) => (closing ? place.code === code : place.secret === secret));
      if (closing) showAtTheDoor(() => closingPage(closing, why));
      else showForm({ code, name: secret && !forget ? "" : name, said: why });
    },
    handedOn() {
      leave();
      showForm({ code });
    },
    choseLanguage: (language) => places.chooseLanguage(language),
  });
  showForm({ code, name, said: _("Joining…"), waiting: true });
  store.views.add(() => {
    if (store.ready) view ??= showTable(store, link);
    else if (link.lost && !link.gone) {
      const said = _("The room is not answering. This page will keep trying.");
      showForm({ code, name, said, waiting: true });
    }
    // The teacher can change a name.
    const renamed = store.status.who?.name;
    if (renamed && secret && renamed !== name) places.sit({ code, name: (name = renamed), secret });
  });
}

speak(served.words);
const wanted = plainCode(location.hash.slice(1));
const seated = places.reloaded();
if (seated && seated.code === wanted) enter(seated);
else showForm({ code: wanted || (places.latestCode ?? "") });
// A second room's QR code differs from the first only after the #.
window.addEventListener("hashchange", () => location.reload());
