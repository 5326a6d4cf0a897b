/** The line above the board: where you are, and the ways out. */
/** @import { Lesson } from "../link/wire.js" */
/** @import { ButtonOptions } from "../view/button.js" */
/** @import { Icon } from "../view/icons.js" */
/** @import { TableView } from "./table.js" */
import { demoProgress, rightAnswer } from "../demo/demo-view.js";
import { nameBadge } from "../lesson/who-is-working.js";
import { sendOrder } from "../room/desk-buttons.js";
import { button } from "../view/button.js";
import { html } from "../view/html.js";
import { icon } from "../view/icons.js";
import { _ } from "../view/words.js";
import { languageChooser } from "./choosers.js";
import { present, presentsFromMore } from "./presenting.js";
import { playback } from "./playback.js";

const ROOMY_PX = 900;

/** @param {Lesson} lesson */
function dots({ dots: earned, at }) {
  const label = _("Exercise {number} of {count}", { number: at + 1, count: earned.length });
  if (earned.length > 10) return html`<span>${label} ·</span>`;
  const each = earned.map(
    (done, n) => html`<i class="${n === at && "tt-here"} ${done && "tt-done"}"></i>`,
  );
  return (
    earned.length > 1 &&
    html`<span class="tt-dots" role="img" aria-label=${label} title=${label}>${each}</span>`
  );
}

/**
 * @param {TableView} view
 * @param {boolean} onMap
 */
function heading(view, onMap) {
  const { store, screen, now } = view;
  const { lesson, course, editor, showing, review, door, caption, demo } = store.status;
  const title = onMap
    ? (course?.crumb ?? door?.title)
    : editor
      ? _("Position editor")
      : showing
        ? _("An example")
        : ((review ?? lesson)?.title ?? store.about.title);
  const under = lesson
    ? [caption || (course?.crumb ?? store.about.title)]
    : [caption, demo ? demoProgress(view, demo) : now.status, !screen.small && store.about.caveat];
  const status = !onMap && html`${lesson && dots(lesson)} ${under.filter(Boolean).join(" · ")}`;
  return html`<div class="tt-heading"><strong class="tt-title">${title}</strong>
    ${(demo && rightAnswer(view, demo)) || html`<span class="tt-status">${status}</span>`}</div>`;
}

/**
 * @param {TableView} view
 * @param {boolean} covered Whether something lies over the board.
 */
export function header(view, covered) {
  const { store, screen } = view;
  const { course, door, caption, who, demo } = store.status;
  const { resume, presenting, panel, small, pen } = screen;
  const penAtHand = demo ? demo.kind !== "following" : presenting && !small && !course && !door;
  const onMap = Boolean(course?.page === "map" || (door && !caption));
  /**
   * An icon, with its words where there is room.
   * @type {(label: string, picture: Icon, onClick: () => unknown, options: ButtonOptions) =>
   *   unknown}
   */
  const tool = (label, picture, onClick, options) =>
    small || picture === "present" || picture === "leave"
      ? button(icon(picture), onClick, { ...options, name: label, look: "tt-tool tt-square" })
      : button([icon(picture), label], onClick, { ...options, look: "tt-tool" });
  /** @type {(label: string, name: "rules" | "more") => unknown} */
  const opener = (label, name) =>
    tool(label, name, () => view.toggle(name), { act: "panel", arg: name, open: panel === name });
  const toMap = () => view.finish({ do: "visit", place: `map:${course?.chapter}` });
  const offer =
    resume &&
    !demo &&
    button(
      (view.size?.width ?? 0) < ROOMY_PX
        ? _("Continue {game}", { game: resume.title })
        : _("Continue your {game} game", { game: resume.title }),
      () => view.finish({ do: "continue", key: resume.key }),
      { act: "resume", arg: resume.key, look: "tt-offer" },
    );
  return [
    course &&
      !onMap &&
      tool(course.chapter === "worksheet" ? _("Overview") : _("Map"), "map", toMap, { act: "map" }),
    door &&
      caption &&
      tool(_("The class"), "map", () => sendOrder(view, { do: "desk" }), { act: "desk" }),
    heading(view, onMap),
    // The offer comes late. Its span is always there, so that no button moves under a finger.
    html`<span class="tt-late">${offer}</span>`,
    nameBadge(view, who),
    door && caption && !small && html`<span>${_("Code")} <b>${door.code}</b></span>`,
    html`<div class="tt-controls" ?inert=${covered}>${!onMap && playback(view)}</div>`,
    penAtHand &&
      tool(_("Draw"), "pen", () => view.show(pen ? { pen: false, sketches: [] } : { pen: true }), {
        act: "pen",
        pressed: pen,
      }),
    !onMap && !small && !demo && opener(_("Rules"), "rules"),
    !onMap && opener(_("More"), "more"),
    onMap &&
      view.link?.notebooks &&
      html`<a class="tt-button tt-tool" href=${view.link.notebooks}>${_("Notebooks")}</a>`,
    onMap && view.may("language") && languageChooser(view),
    !presentsFromMore(view) &&
      tool(
        presenting ? _("Stop presenting") : _("Present"),
        presenting ? "leave" : "present",
        () => present(view, !presenting),
        { act: "present" },
      ),
  ];
}
