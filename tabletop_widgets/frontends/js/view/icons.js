/** The icons, as paths on a grid of 16 by 16. */
import { html } from "./html.js";

const PATHS = {
  play: "M4 1.5L15 8 4 14.5z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  previous: "M10 1l2 2-5 5 5 5-2 2-7-7z",
  next: "M6 1L4 3l5 5-5 5 2 2 7-7z",
  map: "M0 3l4.5-2v12L0 15zM5.8 1l4.4 2v12l-4.4-2zM11.5 3L16 1v12l-4.5 2z",
  rules: "M0 2q4-1.5 7.3 1v12Q4 12.5 0 14zM16 2q-4-1.5-7.3 1v12q3.3-2.5 7.3-1z",
  hint: "M8 0a5.5 5.5 0 00-3 10.1V12h6v-1.9A5.5 5.5 0 008 0zM5.5 13h5v1.5L9 16H7l-1.5-1.5z",
  odds: "M4 1a3 3 0 100 6 3 3 0 000-6zM12 9a3 3 0 100 6 3 3 0 000-6zM12.5 1l2 1.5L3.5 15l-2-1.5z",
  present: "M1 1h5v2H3v3H1zM10 1h5v5h-2V3h-3zM1 10h2v3h3v2H1zM13 10h2v5h-5v-2h3z",
  leave: "M4 1h2v5H1V4h3zM10 1h2v3h3v2h-5zM1 10h5v5H4v-3H1zM10 10h5v2h-3v3h-2z",
  pen: "M12 0l4 4-2 2-4-4zM9 3l4 4-8 8H1v-4z",
  more: "M1 2h14v2H1zM1 7h14v2H1zM1 12h14v2H1z",
  trophy:
    "M4 1h8v1h4v2q0 4-4.6 4.6Q10.5 10 9 10.4V13h3v2H4v-2h3v-2.6Q5.5 10 4.6 8.6 0 8 0 4V2h4zM1.5 3.5q0 3 2.6 3.5L4 3.5zM12 3.5L11.9 7q2.6-.5 2.6-3.5z",
  globe:
    "M8 0a8 8 0 100 16A8 8 0 008 0zM7.3 1.7v3H5.3c.5-1.5 1.2-2.6 2-3zm1.4 0c.8.4 1.5 1.5 2 3h-2zM7.3 6v4H5a13 13 0 010-4zm1.4 0H11a13 13 0 010 4H8.7zM7.3 11.3v3c-.8-.4-1.5-1.5-2-3zm1.4 0h2c-.5 1.5-1.2 2.6-2 3zM1.7 6h1.9a15 15 0 000 4H1.7a6.6 6.6 0 010-4zm10.7 0h1.9a6.6 6.6 0 010 4h-1.9a15 15 0 000-4z",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  return html`<svg class="tt-icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d=${PATHS[name]} /></svg>`;
}
