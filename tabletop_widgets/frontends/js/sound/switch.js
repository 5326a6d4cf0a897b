/** Whether sound is on, which the browser remembers, and the button for it. */
/** @import { TableView } from "../ui/table.js" */
import { ifStorable } from "../lesson/storage.js";
import { button } from "../view/button.js";
import { _ } from "../view/words.js";
import { playCue } from "./cues.js";

const CHOICE = "tabletop-widgets sound";

/** @type {boolean | undefined} The choice, in a browser that has refused to store it. */
let unstored;
/** @type {AudioContext | undefined} */
let context;

const soundIsOn = () => unstored ?? ifStorable(() => localStorage.getItem(CHOICE)) === "on";

/** Nothing while sound is off. A browser lets it start only during a tap or a key press. */
export function speakers() {
  if (!soundIsOn() || !globalThis.AudioContext) return undefined;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}

/** @param {boolean} on */
function switchSound(on) {
  const stored = ifStorable(() => (localStorage.setItem(CHOICE, on ? "on" : "off"), true));
  unstored = stored ? undefined : on;
  const output = speakers();
  if (output) playCue(output, "right");
  else context?.suspend();
}

/** @param {TableView} view */
export function soundSwitch(view) {
  const on = soundIsOn();
  const flip = () => {
    switchSound(!on);
    view.render();
  };
  return button(on ? _("Sound: on") : _("Sound: off"), flip, { act: "sound" });
}
