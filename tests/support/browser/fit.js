// What is wrong with the way a table fits its screen, as a list of complaints.
(root) => {
  const complaints = new Set();
  const box = (element) => element.getBoundingClientRect();
  const shown = (element) => element.checkVisibility() && !element.closest("[inert], .tt-description");
  const name = (element) => `${element.getAttribute("class") ?? element.tagName} “${element.textContent.trim().replace(/\s+/g, " ").slice(0, 60)}”`;
  const within = (inner, outer, slack = 1) =>
    inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack && inner.left >= outer.left - slack && inner.right <= outer.right + slack;
  const pane = getComputedStyle(root).position !== "fixed" && root.closest(".jp-WindowedPanel-outer");
  if (!within(box(root), pane ? box(pane) : new DOMRect(0, 0, innerWidth, innerHeight))) complaints.add("The table is not all in view.");
  for (const part of root.querySelectorAll(".tt-header, .tt-side, .tt-actions, .tt-controls, .tt-board")) {
    if (!shown(part)) continue;
    if (!within(box(part), box(root))) complaints.add(`Outside the table: ${name(part)}`);
    const over = Math.max(part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth);
    if (over > 1) complaints.add(`Overflows by ${over}: ${name(part)}`);
  }
  // JupyterLab's own bars leave a phone 312 px, which is too little for any board at its full size.
  const shrunk = (element) => pane && root.matches(".tt-handheld") && element.closest(".tt-board");
  // On an upright phone, the reasons for an answer may take a little from the board.
  const least = (element) => (element.closest("[data-layout=phone]:has(.tt-verdicts) .tt-board") ? 10.95 : 11.95);
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !shown(element) || shrunk(element)) continue;
    const drawn = element.getScreenCTM?.();
    const size = parseFloat(getComputedStyle(element).fontSize) * (drawn ? Math.hypot(drawn.a, drawn.b) : 1);
    if (size < least(element)) complaints.add(`Text of ${size.toFixed(1)} px: ${name(element)}`);
  }
  const touched = root.matches(".tt-handheld:not(.tt-editing)");
  for (const target of touched ? root.querySelectorAll("button, select, input, summary, [role=button]") : []) {
    const { width, height } = box(target);
    if (shown(target) && !shrunk(target) && Math.min(width, height) < 43.5) complaints.add(`Target of ${Math.round(width)} by ${Math.round(height)}: ${name(target)}`);
  }
  for (const field of root.matches(".tt-handheld") ? root.querySelectorAll("input, select, textarea") : [])
    if (shown(field) && parseFloat(getComputedStyle(field).fontSize) < 16) complaints.add(`Field under 16 px: ${name(field)}`);
  // A verdict, a hint, a vote or a review may take the story's room. Nothing else may.
  // It is scrolled to by offsets in whole pixels, so it may be out by two.
  const line = root.querySelector(".tt-story [aria-current]");
  const yielding = root.querySelector(".tt-feedback :is(.tt-box, .tt-preview), .tt-poll *, .tt-chart");
  if (line && !line.closest("[inert]") && !yielding && !(shown(line) && within(box(line), box(line.closest(".tt-story")), 2)))
    complaints.add(`Hidden: ${name(line)}`);
  return { complaints: [...complaints], place: JSON.stringify(box(root)) };
};
