/** The buttons and the slider that go through a game. */
/** @import { Icon } from "../view/icons.js" */
/** @import { TableView } from "./table.js" */
import { replayable } from "../lesson/exercise.js";
import { button } from "../view/button.js";
import { withValue } from "../view/fields.js";
import { html, live } from "../view/html.js";
import { icon } from "../view/icons.js";
import { _ } from "../view/words.js";
import { speedChooser } from "./choosers.js";
import { panelButton } from "./navigation.js";

/** @param {TableView} view */
export function playback(view) {
  const { store, screen } = view;
  const { step, last, running } = store;
  const { lesson, editor } = store.status;
  if (editor || !replayable(view)) return "";
  const [start, end, full] = [step === 0, step === last, screen.layout === "wide" && !lesson];
  /**
   * @type {(picture: Icon, name: string, onClick: () => void, off: boolean, act?: string) =>
   *   unknown}
   */
  const key = (picture, name, onClick, off, act = picture) =>
    button(icon(picture), onClick, { act, name, off, look: "tt-square", repeats: true });
  return [
    full && key("first", _("First step"), () => store.go(0), start),
    full && key("turnBack", _("Previous turn"), () => store.goTurns(-1), start),
    key("previous", _("Previous step"), () => store.go(step - 1), start),
    key(
      running ? "pause" : "play",
      running ? _("Pause") : _("Autoplay"),
      () => store.playOrPause(),
      false,
      "run",
    ),
    key("next", _("Next step"), () => store.go(step + 1), end),
    full && key("turnOn", _("Next turn"), () => store.goTurns(1), end),
    full && key("last", _("Last step"), () => store.go(last), end),
    html`<input type="range" data-on="slide" aria-label=${_("Step")} min="0" max=${last}
      .value=${live(String(step))} @input=${withValue((value) => store.go(Number(value)))}>`,
    full && speedChooser(view),
    !lesson &&
      screen.layout === "phone" &&
      panelButton(view, _("Turns"), "turns", { open: screen.panel === "turns" }),
  ];
}
