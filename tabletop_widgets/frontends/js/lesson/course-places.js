/** The open chapter, and the ways out of its map. */
/** @import { Chapter, Course, Route } from "../link/wire.js" */
/** @import { TableView } from "../ui/table.js" */
/** @import { ButtonOptions } from "../view/button.js" */
import { button } from "../view/button.js";
import { html } from "../view/html.js";
import { isBegun } from "./course-progress.js";

/** @typedef {Chapter & Route} Drawn A chapter with its pictures. */

/**
 * @param {Course} course
 * @returns {Drawn[]}
 */
export function drawnChapters({ results, routes }) {
  return routes.flatMap((route) => {
    const chapter = results?.chapters.find(({ id }) => id === route.chapter);
    return chapter ? { ...chapter, ...route } : [];
  });
}

/** @param {string} address */
export const picture = (address) =>
  html`<span class="tt-picture" style=${`background-image:url("${address}")`}></span>`;

/** @param {Drawn} chapter */
export const groundOf = ({ ground, strewn }) =>
  `--tt-land:${ground};background:${ground} url("${strewn}")`;

/**
 * @param {TableView} view
 * @param {string} place
 */
export async function visit(view, place) {
  await view.finish({ do: "visit", place });
  view.lookForKeptGames();
}

/**
 * @param {TableView} view
 * @param {Drawn} chapter
 * @param {string} place Where the opening leads.
 */
export function showOpening(view, { id }, place) {
  view.show({ opening: place, opened: [...view.screen.opened, id], said: {} });
  /** @type {HTMLElement | null} */ (view.root.querySelector("[data-act=begin]"))?.focus({
    preventScroll: true,
  });
}

/**
 * The first way into a chapter passes through its opening.
 * @param {TableView} view
 * @param {Drawn} chapter
 * @param {string} place
 */
export function enter(view, chapter, place) {
  const fresh = chapter.film && !isBegun(chapter) && !view.screen.opened.includes(chapter.id);
  return fresh ? showOpening(view, chapter, place) : visit(view, place);
}

/**
 * @param {TableView} view
 * @param {unknown} label
 * @param {string} place
 * @param {ButtonOptions} [options]
 */
export const visitButton = (view, label, place, options) =>
  button(label, () => visit(view, place), { act: "visit", arg: place, ...options });

/**
 * What follows a chapter: the next one with anything left in it.
 * @param {TableView} view
 * @param {Course} course
 */
export function onwardFrom(view, course) {
  const next = drawnChapters(course).find(({ id }) => id === course.onward);
  if (!next) return undefined;
  const go = async () => {
    await visit(view, `map:${next.id}`);
    if (view.store.status.course?.chapter === next.id && !isBegun(next))
      showOpening(view, next, `resume:${next.id}`);
  };
  return { title: next.title, emblem: next.emblem, go };
}
