/** Decides when a table makes a sound, from what has changed since it was last drawn. */
/** @import { TableView } from "../ui/table.js" */
import { playCue } from "./cues.js";
import { speakers } from "./switch.js";

// Steps that come faster than this are being scrubbed through. Autoplay is never so fast.
const SCRUBBING_MS = 250;
const APART_SECONDS = 0.25;

/**
 * The cue for an exercise or a review's position, once the step that decides it is reached.
 * @param {TableView} view
 */
function verdictCue({ store }) {
  const { lesson, review } = store.status;
  if (review?.good !== undefined) return review.good ? "right" : "wrong";
  if (!lesson || store.step < lesson.decided) return "";
  if (lesson.verdict === "solved") return lesson.stars === 3 ? "stars" : "right";
  return lesson.verdict === "failed" ? "wrong" : "";
}

/** @param {TableView} view */
function factsOf(view) {
  const { store, screen } = view;
  const { game, course } = store.status;
  const { refusal } = screen.said;
  return { game, step: store.step, refusal, verdict: verdictCue(view), ended: course?.ended };
}

export class Sounds {
  /** Only the table that was last touched is heard, though others may show the same game. */
  attended = false;
  steppedAt = -Infinity;
  /** @type {ReturnType<typeof factsOf> | undefined} */
  before;
  listening = new AbortController();

  /** @param {HTMLElement} root */
  constructor(root) {
    /** @param {Event} event */
    const attend = (event) => {
      this.attended = event.composedPath().includes(root);
      if (this.attended) speakers();
    };
    for (const type of ["pointerup", "click", "keydown"])
      document.addEventListener(type, attend, { capture: true, signal: this.listening.signal });
  }

  close() {
    this.listening.abort();
  }

  /**
   * @param {TableView} view
   * @returns {string[]}
   */
  news(view) {
    const [before, now] = [this.before, factsOf(view)];
    const same = before?.game === now.game;
    // Stepping back and forth over a verdict does not give it again.
    const judged = same && (view.store.status.lesson?.verdict ? before?.verdict : "");
    this.before = { ...now, verdict: now.verdict || judged || "" };
    if (!before) return [];
    if (now.ended && !before.ended) return ["fanfare"];
    if (!same) return [];
    const calm = performance.now() - this.steppedAt > SCRUBBING_MS;
    if (now.step !== before.step) this.steppedAt = performance.now();
    return [
      calm && now.step === before.step + 1 ? view.now.sound : "",
      now.refusal && now.refusal !== before.refusal ? "refusal" : "",
      before.verdict ? "" : now.verdict,
    ].filter(Boolean);
  }

  /** @param {TableView} view */
  follow(view) {
    const cues = this.news(view);
    const output = cues.length && this.attended && !document.hidden && speakers();
    if (output) cues.forEach((cue, n) => playCue(output, cue, n * APART_SECONDS));
  }
}
