/** The map of the course, or the overview of a worksheet. */
/** @import { Chapter, Course, Stage } from "../link/wire.js" */
/** @import { TableView } from "../ui/table.js" */
import { button } from "../view/button.js";
import { html } from "../view/html.js";
import { remark } from "../view/notice.js";
import { _ } from "../view/words.js";
import { stars } from "./exercise.js";

/**
 * @param {TableView} view
 * @param {unknown} label
 * @param {string} place
 * @param {{look: string, pressed?: boolean}} options
 */
function visitButton(view, label, place, options) {
  const visit = () => view.finish({ do: "visit", place }).then(() => view.lookForKeptGames());
  return button(label, visit, { act: "visit", arg: place, ...options });
}

/** @param {string} words */
const small = (words) => html`<span class="tt-small">${words}</span>`;

/** @type {(badge: unknown, title: string, under: unknown) => unknown} */
const tileFace = (badge, title, under) =>
  html`<span class="tt-badge">${badge}</span><b>${title}</b>${under}`;

/**
 * @param {TableView} view
 * @param {Stage} stage
 * @param {number} number
 */
function stageTile(view, { id, title, rows }, number) {
  const solved = rows.filter((row) => row.stars).length;
  const earned = Math.min(...rows.map((row) => row.stars));
  const done = rows.every((row) => row.done);
  const count = rows.length;
  const words = count > 1 ? _("{solved} of {count} solved", { solved, count }) : rows[0].word;
  const face = tileFace(done ? "✓" : number, title, earned ? stars(earned) : small(words));
  return visitButton(view, face, `stage:${id}`, { look: `tt-tile ${done ? "tt-done" : ""}` });
}

/**
 * @param {TableView} view
 * @param {Chapter} chapter
 */
function chapterTiles(view, { id, blurb, stages, game }) {
  const firstGame = tileFace("▶", _("Your first game"), small(_("With a guide")));
  const drill = tileFace("∞", _("Practise"), small(_("Endless questions")));
  const tiles = [
    stages.map((stage, n) => stageTile(view, stage, n + 1)),
    game && visitButton(view, firstGame, `game:${id}`, { look: "tt-tile" }),
    game && visitButton(view, drill, `drill:${id}`, { look: "tt-tile" }),
  ];
  return html`<p class="tt-intro">${blurb}</p><div class="tt-tiles">${tiles}</div>`;
}

/**
 * @param {TableView} view
 * @param {Course} course
 */
export function courseMap(view, { results, chapter, resume }) {
  const chapters = results?.chapters.filter(({ id }) => id) ?? [];
  const open = chapters.find(({ id }) => id === chapter);
  const tabs = chapters.map(({ id, title, summary }) => {
    const label = html`<b>${title}</b>${small(summary)}`;
    return visitButton(view, label, `map:${id}`, { pressed: id === chapter, look: "tt-tab" });
  });
  const top =
    tabs.length > 1
      ? html`<div class="tt-row tt-tabs">${tabs}</div>`
      : html`<p class="tt-prompt">${open?.summary}</p>`;
  const error = view.link?.lost ? view.link.lostWords() : view.store.status.trouble;
  // A worksheet has one chapter, and ends in handing it in.
  const handsIn = view.may("hand-in");
  const finished =
    handsIn && chapters.length === 1 && open?.stages.every(({ rows }) => rows[0].done);
  const [label, look] = finished
    ? [_("All done: hand in your results"), "tt-main"]
    : [_("Your results"), ""];
  const onward = [
    !finished && visitButton(view, resume, `resume:${chapter}`, { look: "tt-main" }),
    handsIn && button(label, () => view.open("results"), { act: "panel", arg: "results", look }),
  ];
  return html`${top}
    <div role="status">${remark(view.screen) || remark({ said: { error } })}</div>
    <div class="tt-scroll">${open && chapterTiles(view, open)}</div>
    <div class="tt-row tt-go">${onward}</div>`;
}
