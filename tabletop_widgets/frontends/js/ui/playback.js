/** The buttons and the slider that go through a game. The story's lines and the keys do the rest. */
/** @import { Icon } from "../view/icons.js" */
/** @import { TableView } from "./table.js" */
import { goBack } from "../demo/going-on.js";
import { replayable } from "../lesson/exercise.js";
import { button } from "../view/button.js";
import { withValue } from "../view/fields.js";
import { html, live } from "../view/html.js";
import { icon } from "../view/icons.js";
import { _ } from "../view/words.js";

/** @param {TableView} view */
export function slider({ store }) {
  return html`<input type="range" data-on="slide" aria-label=${_("Step")} min="0" max=${store.last}
    .value=${live(String(store.step))} @input=${withValue((value) => store.go(Number(value)))}>`;
}

/**
 * Somebody who is watching has the slider at hand. For a player it is in More.
 * @param {TableView} view
 */
export function slidesInHeader(view) {
  const { lesson, course, door, seat, hotSeat, demo } = view.store.status;
  const playing = hotSeat || (typeof seat === "number" && view.may("play"));
  return !view.screen.small && !lesson && !course && !door && !demo && !playing;
}

/** @param {TableView} view */
export function playback(view) {
  const { store, screen } = view;
  const { step, last, running } = store;
  const { editor, lesson, course, who, demo } = store.status;
  if (editor || demo?.kind === "following" || !replayable(view)) return "";
  // On a phone these share the header with the way to the map, or with the learner's name.
  const arrows = !(screen.small && (lesson || course || who?.name));
  /**
   * @type {(picture: Icon, name: string, onClick: () => void, off: boolean, act?: string) =>
   *   unknown}
   */
  const key = (picture, name, onClick, off, act = picture) =>
    button(icon(picture), onClick, { act, name, off, look: "tt-tool tt-square", repeats: true });
  if (demo) return key("previous", _("Previous step"), () => goBack(view), step === 0);
  return [
    arrows && key("previous", _("Previous step"), () => store.go(step - 1), step === 0),
    key(
      running ? "pause" : "play",
      running ? _("Pause") : _("Autoplay"),
      () => store.playOrPause(),
      false,
      "run",
    ),
    arrows && key("next", _("Next step"), () => store.go(step + 1), step === last),
    slidesInHeader(view) && slider(view),
  ];
}
