/** What each button, field and key does. */
/** @import { Screen } from "./types.js" */
/** @import { Player } from "./player.js" */
import { chosenFile, saveFile } from "./dom.js";

/** @param {Element} element */
function answersIn(element) {
  const form = element.closest("form");
  return form ? Object.fromEntries(new FormData(form)) : {};
}

/** @type {Record<string, (player: Player, arg: string, element: Element) => unknown>} */
export const clicks = {
  first: (p) => p.go(0),
  previous: (p) => p.go(p.store.step - 1),
  next: (p) => p.go(p.store.step + 1),
  last: (p) => p.go(p.store.last),
  go: (p, step) => p.go(Number(step)),
  turnBack: (p) => p.goTurns(-1),
  turnOn: (p) => p.goTurns(1),
  run(p) {
    const running = !p.screen.running;
    if (running && p.store.step === p.store.last) p.go(0);
    p.show({ running });
  },
  branch: (p, id) =>
    p.kernel && !p.kernel.lost ? p.change({ do: "branch", node: Number(id) }) : p.store.follow(Number(id)),
  rule: (p, rule) => p.show({ rule: p.screen.rule === rule ? "" : rule }),
  panel: (p, panel) => p.open(/** @type {Screen["panel"]} */ (p.screen.panel === panel ? "" : panel)),
  present: (p) => p.present(!p.screen.presenting),

  play: (p) => p.change({ do: "play", picks: p.screen.picks }),
  move: (p, move) => p.change({ do: "play", move }),
  say: (p) => p.change({ do: "say", picks: p.screen.picks }),
  why: (p) =>
    p.screen.picks.length
      ? p.ask({ do: "why", picks: p.screen.picks })
      : p.show({ said: { notice: "Pick the move that you wonder about, then ask again. Nothing will be played." } }),
  hint: (p) => p.ask({ do: "hint", slow: true }),
  bots: (p) => p.change({ do: "bots" }),
  reveal: (p) => p.change({ do: "reveal" }),
  lesson: (p, action, element) => p.change({ do: action, answers: answersIn(element), slow: true }),

  back: (p) => p.change({ do: "back" }),
  example: (p, rule) => p.finish({ do: "example", rule, slow: true }),
  form: (p) => p.ask({ do: "form", answers: {} }).then(() => p.open("new")),
  start: (p, _, element) => p.finish({ do: "new", answers: answersIn(element), slow: true }),
  settings: (p) => p.ask({ do: "settings" }).then(() => p.open("compare")),
  edit: (p) => p.finish({ do: "edit" }),
  edited: (p) => p.finish({ do: "edited" }),
  note: (p, id) => p.finish({ do: "note", node: Number(id), text: p.root.querySelector("textarea")?.value }),
  delete: (p) => p.finish({ do: "delete" }),
  async copy(p) {
    const line = /** @type {HTMLTextAreaElement} */ (p.root.querySelector(".tt-python"));
    line.select();
    // The clipboard is closed to pages served over plain HTTP.
    const copied = await navigator.clipboard?.writeText(line.value).then(() => true, () => false);
    p.show({ said: { notice: copied ? "Copied." : "The line is selected: press Ctrl+C or ⌘C to copy it." } });
  },

  file: (p, what) => p.ask({ do: "file", what, step: p.store.step, slow: true }),
  transcript: (p) => saveFile({ name: `${p.store.about.name}-moves.txt`, text: p.store.transcript() }),
  choose: (p) => /** @type {HTMLElement} */ (p.root.querySelector("[type=file]")).click(),
};

/** @type {Record<string, (player: Player, input: HTMLInputElement) => unknown>} */
export const inputs = {
  slide: (p, input) => p.go(Number(input.value)),
  speed: (p, input) => p.show({ speed: Number(input.value) }),
  seat(p, { value }) {
    p.kernel?.set("seat", Number(value) || value);
    return p.ask({ do: "ping" });
  },
  form: (p, input) => input.matches("select:not([name^=bot])") && p.ask({ do: "form", answers: answersIn(input) }),
  field: (p, { name, value }) => p.ask({ do: "change", field: Number(name), value }),
  compare(p, input) {
    const [name, value] = input.value.split("=");
    return name && p.ask({ do: "compare", name, value });
  },
  open: async (p, input) => p.finish({ do: "open", data: await chosenFile(input), slow: true }),
};

/** @type {Record<string, string>} */
export const keys = {
  ArrowLeft: "previous",
  ArrowRight: "next",
  ArrowUp: "turnBack",
  ArrowDown: "turnOn",
  Home: "first",
  End: "last",
};
