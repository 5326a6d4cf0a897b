/** A table that has the whole screen. If its game has notes, it gives that game as a demo. */
/** @import { TableView } from "./table.js" */

const [IDLE_MS, ATTACHING_MS] = [3000, 100];

/**
 * Where full screen is refused, the top layer still lifts the table clear of the notebook.
 * @param {HTMLElement} root
 */
function lift(root) {
  Object.assign(root, { popover: "manual" }).showPopover?.();
}

/** @param {TableView} view */
const isWholePage = ({ root }) => root.matches(".tt-whole-page");

/**
 * @param {TableView} view
 * @param {boolean} presenting
 */
export async function present(view, presenting) {
  const { root, store, screen } = view;
  const changes = presenting !== screen.presenting;
  root.removeAttribute("popover");
  if (presenting) (root.requestFullscreen?.() ?? Promise.reject()).catch(() => lift(root));
  else if (root.matches(":fullscreen")) document.exitFullscreen();
  view.show({
    presenting,
    pen: false,
    sketches: [],
    ...(screen.panel === "more" && { panel: "" }),
  });
  if (!changes || view.link?.lost) return;
  if (presenting && view.may("demo") && store.annotated)
    await view.change({ do: "demo", step: store.step });
  else if (
    !presenting &&
    store.status.demo &&
    store.status.canGoBack &&
    (!isWholePage(view) || store.status.course)
  )
    await view.change({ do: "back", step: store.step });
}

/**
 * For a table that Python has made a demo. Full screen needs a click, so it takes the window.
 * @param {TableView} view
 */
export function presentAtOnce(view) {
  const { root, closing, store } = view;
  if (closing.signal.aborted || !store.status.demo || store.status.course) return;
  if (!root.clientWidth) {
    setTimeout(() => presentAtOnce(view), ATTACHING_MS);
    return;
  }
  if (!isWholePage(view)) {
    lift(root);
    view.show({ presenting: true });
  }
  root.focus({ preventScroll: true });
}

/**
 * A table that already fills a phone has little to gain from Present, and no room to spare for it.
 * @param {TableView} view
 */
export function presentsFromMore({ size, screen }) {
  return screen.small && !screen.presenting && Number(size?.width) > 0.95 * innerWidth;
}

/**
 * Whether it lies over the whole page, and over any other table that does too.
 * @param {TableView} view
 */
function isInFront({ root }) {
  if (!root.matches(".tt-presenting, .tt-whole-page")) return false;
  const page = /** @type {Document} */ (root.getRootNode());
  return root.contains(page.elementFromPoint?.(1, innerHeight / 2) ?? null);
}

/** @param {TableView} view */
export function watchPresenting(view) {
  const { root, closing } = view;
  root.addEventListener(
    "fullscreenchange",
    () => root.matches(":fullscreen") || view.attempt(() => present(view, false)),
  );
  // A notebook takes the focus to its next cell, and a clicker cannot click to bring it back.
  /** @param {KeyboardEvent} event */
  const claimKey = (event) => {
    if (event.composedPath().includes(root) || !isInFront(view)) return;
    if (event.ctrlKey || event.metaKey || event.altKey || /^F\d|^Tab$/.test(event.key)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    root.focus({ preventScroll: true });
    root.dispatchEvent(new KeyboardEvent("keydown", { key: event.key, repeat: event.repeat }));
  };
  window.addEventListener("keydown", claimKey, { capture: true, signal: closing.signal });
  let timer = 0;
  const stir = () => {
    clearTimeout(timer);
    root.classList.remove("tt-idle");
    timer = window.setTimeout(() => root.classList.add("tt-idle"), IDLE_MS);
  };
  for (const type of ["pointermove", "pointerdown"]) root.addEventListener(type, stir);
  stir();
}
