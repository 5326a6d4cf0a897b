// A tournament's heat map. Python draws it, and is told which square is chosen.

const STYLE = `<style>
.tt-heat-map { overflow-x: auto }
.tt-heat-map [data-square] { cursor: pointer }
.tt-heat-map :is([aria-pressed="true"], [data-square]:hover) rect { stroke: #22262e; stroke-width: 2 }
</style>`;

/**
 * @typedef {object} Model
 * @property {(name: string) => string | number} get
 * @property {(name: string, value: number) => void} set
 * @property {() => void} save_changes
 * @property {(event: string, listener: () => void) => void} on
 */

/** @param {{ model: Model, el: HTMLElement }} view */
function render({ model, el }) {
  el.classList.add("tt-heat-map");
  el.innerHTML = STYLE + model.get("markup");
  const squares = [...el.querySelectorAll("[data-square]")];
  const mark = () =>
    squares.forEach((square, number) =>
      square.setAttribute("aria-pressed", String(number === model.get("chosen"))),
    );
  squares.forEach((square, number) => {
    const choose = () => {
      model.set("chosen", number);
      model.save_changes();
    };
    square.addEventListener("click", choose);
    square.addEventListener("keydown", (event) => {
      if (!(event instanceof KeyboardEvent) || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      choose();
    });
  });
  // Or JupyterLab takes Enter for itself.
  el.dataset.lmSuppressShortcuts = "true";
  model.on("change:chosen", mark);
  mark();
}

export default { render };
