/** What each button, field and key does. */
/** @import { Action, Panel } from "../state/screen.js" */
/** @import { TableView } from "./table.js" */
import { chosenFile, saveFile } from "../link/bytes.js";
import { deskClicks } from "../room/desk-clicks.js";
import { answersIn, forNotebook } from "./dom.js";
import { rememberLanguage } from "../view/languages.js";
import { remake } from "./panels/make-challenge.js";
import { KEPT_AT_ONCE } from "./panels/panel.js";
import { choose, sendAnswer, typeAnswer } from "../lesson/question.js";
import { learnerClicks, takeIn } from "../lesson/results.js";
import { _, speak } from "../view/words.js";

/** @satisfies {Record<string, (view: TableView, arg: string, element: Element) => unknown>} */
export const clicks = {
  ...deskClicks,
  ...learnerClicks,
  first: (v) => v.store.go(0),
  previous: (v) => v.store.go(v.store.step - 1),
  next: (v) => v.store.go(v.store.step + 1),
  last: (v) => v.store.go(v.store.last),
  go(v, step) {
    v.screen.panel = "";
    v.store.go(Number(step));
  },
  turnBack: (v) => v.store.goTurns(-1),
  turnOn: (v) => v.store.goTurns(1),
  run: ({ store }) => (store.running ? store.go(store.step) : store.cue(store.step === store.last ? 0 : store.step + 1, store.last)),
  skip: ({ store }) => store.go(store.until),
  goOn: ({ store }) => store.cue(store.step + 1, store.until),
  branch: (v, id) => (v.may("branch") && !v.link?.lost ? v.finish({ do: "branch", node: Number(id) }) : v.store.follow(Number(id))),
  panel: (v, panel) => v.open(/** @type {Panel} */ (v.screen.panel === panel ? "" : panel)),
  present: (v) => v.present(!v.screen.presenting),

  play: (v) => v.picking.play(),
  unpick: (v) => v.picking.drop(),
  move: (v, move) => v.change({ do: "play", move }),
  say: (v) => v.change({ do: "say", picks: v.picking.picks }),
  why: (v) => v.ask({ do: "why", picks: v.picking.picks }),
  hint: (v) => v.change({ do: "hint" }),
  odds(v) {
    v.screen.odds = !v.screen.odds;
    return v.picking.changed();
  },
  bots: (v) => v.change({ do: "bots" }),
  reclaim: (v) => v.change({ do: "reclaim" }),
  hide: (v) => v.change({ do: "hide" }),
  reveal: (v) => v.change({ do: "reveal" }),

  tick: (v, index) => choose(v, Number(index)),
  choose: (v, key) => choose(v, v.screen.part, key),
  part: (v, index) => v.show({ part: Number(index) }),
  answer: sendAnswer,
  nudge: (v) => v.finish({ do: "nudge" }),
  retry: (v) => v.finish({ do: "retry" }),
  solution: (v) => v.finish({ do: "solution" }),
  advance: (v) => v.finish({ do: "advance" }),
  goBack: (v) => v.finish({ do: "go-back" }),
  map: (v) => v.finish({ do: "visit", place: `map:${v.store.status.course?.chapter}` }),
  visit: (v, place) => v.finish({ do: "visit", place }).then(() => v.lookForKeptGames()),

  review: (v, id) => v.finish({ do: "review", node: Number(id) || v.now.move.entry.id }),
  study: (v, place) => v.finish({ do: "study", place }),

  back: (v) => v.finish({ do: "back", step: v.store.aside ? v.store.leftAt : -1 }),
  again: (v) => v.change({ do: "again" }),
  example: (v, rule) => v.finish({ do: "example", rule }),
  form: async (v) => (await v.ask({ do: "form", answers: {} })).form && v.open("new"),
  start: (v, _arg, element) => v.finish({ do: "new", answers: answersIn(element) }),
  sit: (v, _arg, element) => v.finish({ do: "sit", answers: answersIn(element) }),
  watch: (v) => v.finish({ do: "sit", answers: {} }),
  choices: async (v) => (await v.ask({ do: "choices" })).choices && v.open("compare"),
  compare: (v, choice) => v.ask({ do: "compare", choice }),
  note: (v) => v.finish({ do: "note", node: v.screen.subject.node, text: v.part("panel").querySelector("textarea")?.value ?? "" }),
  delete: (v) => v.finish({ do: "delete", node: v.screen.subject.node }),
  edit: (v) => v.finish({ do: "edit" }),
  editAnyway: (v) => v.finish({ do: "edit", sure: true }),
  edited: (v) => v.finish({ do: "edited" }),
  async make(v, sure) {
    const { making, confirm } = await v.change({ do: "make", sure: Boolean(sure) });
    if (making || confirm) v.open("make");
    v.show(confirm ? { making: undefined } : making ? { said: {} } : {});
  },
  aim: (v, aim) => remake(v, { aim }),
  addTo: (v, add) => remake(v, { add }),
  takeOut(v, both) {
    const [remove, item] = JSON.parse(both);
    return remake(v, { remove, item });
  },
  async copy(v) {
    const line = /** @type {HTMLTextAreaElement} */ (v.root.querySelector(".tt-python"));
    line.select();
    // The clipboard is closed to pages served over plain HTTP.
    const copied = await navigator.clipboard?.writeText(line.value).then(() => true, () => false);
    v.show({ said: { own: () => (copied ? _("Copied.") : _("The line is selected: press Ctrl+C or ⌘C to copy it.")) } });
  },

  kept: async (v, listed) => (await v.ask({ do: "kept", count: Number(listed) + KEPT_AT_ONCE })).kept && v.open("kept"),
  resume: (v, key) => v.finish({ do: "continue", key }),
  save: (v) => v.ask({ do: "save" }),
  page: (v) => v.ask({ do: "page" }),
  export: (v, what) => v.ask({ do: "export", what, step: v.store.step }),
  transcript: ({ store }) => saveFile({ name: `${store.about.name}-moves.txt`, text: store.transcript() }),
  browse: (v) => /** @type {HTMLElement} */ (v.root.querySelector("[type=file]")).click(),
};

/** @type {Record<string, (view: TableView, input: HTMLInputElement) => unknown>} */
const inputs = {
  slide: (v, input) => v.store.go(Number(input.value)),
  speed: (v, input) => (v.store.speed = Number(input.value)),
  search: (v, input) => v.show({ search: input.value }),
  async seat(v, input) {
    const seat = input.value;
    // Until the kernel has sent that seat's view, the name shown stays that of the cards shown.
    input.value = String(v.store.status.seat);
    await v.ask({ do: "look", seat });
  },
  language(v, { value }) {
    v.show({ said: {}, panel: "" });
    rememberLanguage(value);
    return v.ask({ do: "language", language: value });
  },
  form: (v, input) => input.matches("select:not([name^=bot])") && v.ask({ do: "form", answers: answersIn(input) }),
  title: (v) => remake(v, {}),
  typed: (v, { value }) => typeAnswer(v, value),
  field: (v, { name, value }) => v.ask({ do: "set", field: Number(name), value }),
  open: async (v, input) => v.finish({ do: "open", data: await chosenFile(input) }),
  results: takeIn,
};

/** @type {Record<string, "previous" | "next" | "turnBack" | "turnOn" | "first" | "last">} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", ArrowUp: "turnBack", ArrowDown: "turnOn", Home: "first", End: "last" };

// A second click on any other button could land on the one that takes its place.
const REPEATABLE = ["previous", "next", "turnBack", "turnOn", "run", "tick", "part", "choose", "go", "goOn"];

/**
 * @param {TableView} view
 * @param {KeyboardEvent} event
 */
function press(view, event) {
  const target = /** @type {Element} */ (event.target);
  if (forNotebook(event)) return;
  if (event.key === "Escape") {
    if (view.screen.panel) view.open("");
    else if (view.picking.picked.size) view.picking.drop();
    else view.present(false);
  }
  if (event.key === "Enter" && target.matches("input[data-on=typed]")) clicks.answer(view);
  if (event.key === "Enter" && target.matches("[data-enter=sayWho]")) clicks.sayWho(view);
  if (event.key === "Enter" && target.matches("[data-enter=rename]")) clicks.rename(view, "", target);
  if (target.matches("input, select, textarea") || target.closest(".tt-panel")) return;
  const [pressing, spot] = [event.key === "Enter" || event.key === " ", view.picking.spotAt(target)];
  if (pressing && event.repeat) event.preventDefault();
  else if (pressing && spot) view.picking.tap(spot.piece, false);
  else if (event.key === " " && target === view.root) clicks.run(view);
  else if (event.key in KEYS) clicks[KEYS[event.key]](view);
  else return;
  event.preventDefault();
}

/** @param {TableView} view */
export function listen(view) {
  const { root } = view;
  /** @param {() => unknown} deed An error in it would otherwise show nowhere. */
  const attempt = async (deed) => {
    speak(view.store.about.words);
    try {
      await deed();
    } catch (cause) {
      reportError(cause);
      view.show({ said: { own: () => _("Something went wrong: {cause}", { cause }) } });
    }
  };
  root.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target).closest("[data-act]");
    if (!(target instanceof HTMLElement) || target.ariaDisabled) return;
    const { act = "", arg = "" } = target.dataset;
    if (event.detail < 2 || REPEATABLE.includes(act)) attempt(() => clicks[/** @type {Action} */ (act)](view, arg, target));
  });
  root.addEventListener("input", (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const deed = inputs[input.closest("[data-on]")?.getAttribute("data-on") ?? ""];
    if (deed) attempt(() => deed(view, input));
  });
  root.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("keydown", (event) => press(view, event));
  root.addEventListener("fullscreenchange", () => root.matches(":fullscreen") || view.present(false));
}
