// Clicks the last match once it is uncovered, and waits for the answer. It waits for no frame.
async ([root], selector) => {
  const until = async (done, complaint) => {
    for (const end = performance.now() + 60_000; !done(); ) {
      if (performance.now() > end) throw new Error(`${complaint}: ${root.innerText}`);
      await new Promise((go) => setTimeout(go));
    }
  };
  const clicked = () => {
    const target = [...root.querySelectorAll(`${selector}:not([inert] *, :disabled)`)].at(-1);
    if (!target || root.ariaBusy) return false;
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const [clientX, clientY] = [x + width / 2, y + height / 2];
    const hit = document.elementFromPoint(clientX, clientY);
    if (!target.contains(hit)) return false;
    hit.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, clientX, clientY }));
    return true;
  };
  await until(clicked, `Nothing uncovered to click for ${selector}`);
  await until(() => !root.ariaBusy, `No answer to ${selector}`);
};
