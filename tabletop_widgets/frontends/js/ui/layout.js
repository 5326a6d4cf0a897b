/** How much of the screen a table takes, and the layout that fits it. */
/** @import { TableView } from "./table.js" */
import { addStyle } from "../view/root.js";
import { keepLineInSight } from "./story.js";

const PHONE_PX = 600;
const UPRIGHT_PX = 860;

/** @param {TableView} view */
export function fit(view) {
  const { clientWidth: width, clientHeight: height } = view.root;
  if (!width) return;
  addStyle(view.root);
  const tall = height > 1.2 * width;
  const layout = width < PHONE_PX || tall ? "phone" : width < UPRIGHT_PX ? "upright" : "wide";
  if (layout !== view.screen.layout) view.show({ layout });
  if (layout !== "wide" && !view.now.hasNarrow) view.link?.ask({ do: "narrow" }, { quiet: true });
  keepLineInSight(view.root);
}

/**
 * @param {TableView} view
 * @param {boolean} presenting
 */
export function present(view, presenting) {
  const { root } = view;
  // Where full screen is refused, the top layer still lifts the table clear of the notebook.
  const lift = () => Object.assign(root, { popover: "manual" }).showPopover?.();
  root.removeAttribute("popover");
  if (presenting) (root.requestFullscreen?.() ?? Promise.reject()).catch(lift);
  else if (root.matches(":fullscreen")) document.exitFullscreen();
  view.show({ presenting });
}
