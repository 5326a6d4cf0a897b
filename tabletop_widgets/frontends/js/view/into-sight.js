/**
 * Shift+Enter scrolls JupyterLab to the next cell, which leaves half of a table above the window.
 * This brings the table back.
 */

const SETTLING_MS = 1500; // JupyterLab goes on scrolling while a cell's outputs come and go.
const MARGIN_PX = 6;

/**
 * Whether the reader is still at this cell, or where running it has left them.
 * @param {Element} cell
 * @param {Element} pane
 */
function isAttended(cell, pane) {
  const [box, seen] = [cell.getBoundingClientRect(), pane.getBoundingClientRect()];
  if (box.bottom < seen.top - seen.height || box.top > seen.bottom) return false;
  if (cell.matches(".jp-mod-active")) return true;
  const next = cell.nextElementSibling;
  const typing = next?.querySelector(".cm-focused .cm-content")?.textContent;
  return Boolean(next?.matches(".jp-mod-active")) && !typing;
}

/**
 * As little as shows the whole widget, and as much as fits of what its cell puts after it.
 * @param {Element} root
 * @param {Element} cell
 * @param {Element} pane
 */
function scrollTo(root, cell, pane) {
  const [box, seen] = [root.getBoundingClientRect(), pane.getBoundingClientRect()];
  // A table that fills the pane has no room for the whole margin.
  const margin = Math.max(0, Math.min(MARGIN_PX, (seen.height - box.height) / 2));
  const above = box.top - seen.top - margin;
  const below = cell.getBoundingClientRect().bottom - seen.bottom;
  const by = Math.min(above, Math.max(below, 0));
  if (Math.abs(by) >= 1) pane.scrollTop += by;
}

/**
 * For a widget that has just been drawn. It gives way as soon as the reader does anything.
 * @param {Element} root
 */
export function bringIntoSight(root) {
  const signal = AbortSignal.timeout(SETTLING_MS);
  let left = false;
  for (const type of ["wheel", "pointerdown", "keydown"])
    window.addEventListener(type, () => (left = true), { signal, capture: true, passive: true });
  const follow = () => {
    if (left || signal.aborted) return;
    const [cell, pane] = [root.closest(".jp-Cell"), root.closest(".jp-WindowedPanel-outer")];
    // Of several widgets in one cell, the first is shown.
    const first = cell?.querySelector(".tabletop") === root && root.clientHeight;
    if (cell && pane && first && isAttended(cell, pane)) scrollTo(root, cell, pane);
    requestAnimationFrame(follow);
  };
  // A notebook that has only been opened stays where it is.
  if (navigator.userActivation?.hasBeenActive) requestAnimationFrame(follow);
}
