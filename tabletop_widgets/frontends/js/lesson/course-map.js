/** The map of the course. */
/** @import { TableView } from "../ui/table.js" */
/** @import { Chapter, Course, Stage } from "../link/wire.js" */
import { button, html } from "../ui/dom.js";
import { stars } from "./exercise.js";
import { remark } from "../ui/side.js";
import { _ } from "../view/words.js";

/**
 * @param {Stage} stage
 * @param {number} index
 */
function stageTile({ id, title, rows }, index) {
  const solved = rows.filter((row) => row.stars).length;
  const earned = Math.min(...rows.map((row) => row.stars));
  const done = rows.every((row) => row.done);
  const words = rows.length > 1 ? _("{solved} of {count} solved", { solved, count: rows.length }) : rows[0].word;
  const standing = earned ? stars(earned) : html`<span class="tt-small">${words}</span>`;
  return button(html`<span class="tt-badge">${done ? "✓" : index + 1}</span><b>${title}</b>${standing}`, "visit", {
    arg: `stage:${id}`,
    look: `tt-tile ${done ? "tt-done" : ""}`,
  });
}

/** @param {Chapter} chapter */
function chapterTiles({ id, blurb, stages, game }) {
  /** @type {(badge: string, title: string, text: string, page: string) => unknown} */
  const tile = (badge, title, text, page) =>
    button(html`<span class="tt-badge">${badge}</span><b>${title}</b><span class="tt-small">${text}</span>`, "visit", { arg: `${page}:${id}`, look: "tt-tile" });
  return html`<p class="tt-intro">${blurb}</p><div class="tt-tiles">${stages.map(stageTile)}
    ${game && [tile("▶", _("Your first game"), _("With a guide"), "game"), tile("∞", _("Practise"), _("Endless questions"), "drill")]}</div>`;
}

/**
 * @param {TableView} view
 * @param {Course} course
 */
export function courseMap(view, { results, chapter, resume }) {
  const chapters = results?.chapters.filter(({ id }) => id) ?? [];
  const open = chapters.find(({ id }) => id === chapter);
  const tabs = chapters.map(({ id, title, summary }) =>
    button(html`<b>${title}</b><span class="tt-small">${summary}</span>`, "visit", { arg: `map:${id}`, pressed: id === chapter, look: "tt-tab" }),
  );
  const error = view.link?.lost ? view.link.lostWords() : view.store.status.trouble;
  // A worksheet has one chapter, and ends in handing it in.
  const handsIn = view.may("hand-in");
  const finished = handsIn && chapters.length === 1 && open?.stages.every(({ rows }) => rows[0].done);
  const go = [
    !finished && button(resume, "visit", { arg: `resume:${chapter}`, look: "tt-main" }),
    handsIn && button(finished ? _("All done: hand in your results") : _("Your results"), "panel", { arg: "results", look: finished ? "tt-main" : "" }),
  ];
  return html`${chapters.length > 1 ? html`<div class="tt-row tt-tabs">${tabs}</div>` : html`<p class="tt-prompt">${open?.summary}</p>`}
    <div role="status">${remark(view.screen) || remark({ said: { error } })}</div>
    <div class="tt-scroll">${open && chapterTiles(open)}</div>
    <div class="tt-row tt-go">${go}</div>`;
}
