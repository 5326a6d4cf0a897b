/**
 * The browser's Back, Forward and reload, on a page that is all ours. Leaving the map and coming
 * back to it each make an entry, so that Back from anywhere inside a chapter is the map.
 */
/** @import { TableView } from "../ui/table.js" */
import { visit } from "./course-places.js";

/**
 * @typedef {object} Entry
 * @property {string} place
 * @property {string} owner Whose place it is: the next learner at this device starts at the map.
 * @property {string} [opening] Where the opening that is on screen leads.
 * @property {boolean} [results] Whether the results lie over the map.
 * @property {boolean} [played] Whether the learner has moved in the whole game that is here.
 */

/** @param {Entry} entry */
const isMap = ({ place, opening, results }) => place.startsWith("map:") && !opening && !results;

/**
 * @param {TableView} view
 * @returns {Entry | undefined} None while the learner cannot go where they like.
 */
function entryFor(view) {
  const { course, who, you, lesson, demo } = view.store.status;
  if (!course || who?.asking || !view.may("visit")) return undefined;
  return {
    place: course.place,
    owner: who?.owner ?? "",
    opening: view.screen.opening,
    results: view.screen.panel === "results",
    played: !lesson && !demo && view.store.line.some(({ entry }) => entry.player === you),
  };
}

/** @returns {Entry | undefined} */
const stored = () => history.state?.tabletop;

/** @param {Entry} entry */
function write(entry) {
  const before = stored();
  if (JSON.stringify(entry) === JSON.stringify(before)) return;
  const crosses = before && isMap(before) !== isMap(entry);
  history[crosses ? "pushState" : "replaceState"]({ tabletop: entry }, "");
}

/**
 * A reload may bring a new kernel, in which a game under way has to be taken off the shelf.
 * @param {TableView} view
 * @param {Entry} entry
 * @param {boolean} reloaded
 */
async function goTo(view, { place, opening = "", results, played }, reloaded) {
  if (place !== view.store.status.course?.place) {
    const shelved = reloaded && played && view.may("kept");
    const kept = shelved && (await view.link?.ask({ do: "kept" }, { quiet: true }));
    if (kept && kept.resume) await view.finish({ do: "continue", key: kept.resume.key });
    else await visit(view, place);
  }
  view.show({ opening, panel: results ? "results" : "" });
}

/** @param {TableView} view */
export function followHistory(view) {
  // In a notebook or in a frame, the history is the host's.
  if (window !== window.parent || !view.root.matches(".tt-whole-page")) return;
  let [wanted, reloaded, travelling] = [stored(), true, false];

  view.onRender = async () => {
    const here = entryFor(view);
    if (!here || travelling || view.screen.busy) return;
    const entry = wanted;
    wanted = undefined;
    // A room remembers where each guest is, and knows better than this page.
    const placed = reloaded && !isMap(here);
    if (entry && !placed && (entry.owner === here.owner || !reloaded)) {
      travelling = true;
      await view.attempt(() => goTo(view, entry, reloaded));
      travelling = false;
      view.onRender();
    } else {
      // A guest may come back in the middle of an exercise, with no map behind it.
      if (!stored())
        write({ place: `map:${view.store.status.course?.chapter}`, owner: here.owner });
      write(here);
    }
    reloaded = false;
  };
  const moved = () => {
    wanted = entryFor(view) && stored();
    view.onRender();
  };
  window.addEventListener("popstate", moved, { signal: view.closing.signal });
  view.onRender();
}
