// Makes each attempt at the exercise on screen by clicks, and reports all that the page then says.
async (root, attempts) => {
  const { port1, port2 } = new MessageChannel();
  const breathe = () => new Promise((go) => { port1.onmessage = go; port2.postMessage(0); });
  const key = (name) => root.dispatchEvent(new KeyboardEvent("keydown", { key: name }));
  const plain = (element) => element?.textContent.replace(/[★☆]|Why\?/g, "").replace(/\s+/g, " ").trim() ?? "";
  const read = (selector) => plain(root.querySelector(selector));
  const click = async (selector) => {
    const target = root.querySelector(selector);
    if (!target) throw new Error(`Nothing to click for ${selector}: ${root.textContent}`);
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    do await breathe(); while (root.ariaBusy);
    key("End");
  };
  const told = [];
  for (const clicks of attempts) {
    for (const selector of clicks) await click(selector);
    const box = root.querySelector(".tt-feedback .tt-box");
    const seen = {
      mood: ["good", "bad"].find((mood) => box?.classList.contains(`tt-${mood}`)) ?? "",
      words: read(".tt-refusal") || read(".tt-verdict"),
      stars: root.querySelector(".tt-verdict .tt-stars")?.textContent.match(/★/g)?.length ?? 0,
      parts: [...root.querySelectorAll(".tt-marked")].map(plain),
      steps: [],
    };
    for (; root.dataset.step > 0; key("ArrowLeft")) seen.steps.unshift(read(".tt-annotation"));
    key("End");
    told.push(seen);
    if (root.querySelector("[data-act=retry]")) await click("[data-act=retry]");
  }
  return told;
};
