/** Where the keyboard's focus goes when the table is drawn again. */

export class Focus {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** Whether a key has pressed an action, and the next thing to do has yet to come. */
    this.waiting = false;
    for (const type of ["keydown", "pointerdown"])
      root.addEventListener(type, () => (this.waiting = false), { capture: true });
  }

  /**
   * Call it before drawing, and what it returns afterwards.
   * @returns {() => void}
   */
  hold() {
    const { root } = this;
    const inside = root.matches(":focus-within");
    const action = root.querySelector(".tt-actions :focus");
    const byKey = Boolean(action?.matches(":focus-visible"));
    const act = action?.getAttribute("data-act");
    return () => {
      if (!inside) return;
      // The same element may now be another button, which a second Enter must not press.
      const replaced = action && (!action.isConnected || action.getAttribute("data-act") !== act);
      this.waiting ||= Boolean(replaced && byKey);
      // If what had focus is gone, the next key must still not reach the notebook.
      if (replaced || !root.matches(":focus-within") || root.querySelector("[inert] :focus"))
        root.focus({ preventScroll: true });
      if (this.waiting && root.matches(":focus") && !root.ariaBusy) this.moveOn();
    };
  }

  /** To the main button, or else to the first piece that may be picked. */
  moveOn() {
    const next = [".tt-actions .tt-main", ".tt-board [role=button]"]
      .map((wanted) => this.root.querySelector(`${wanted}:not([inert] *, [aria-disabled])`))
      .find(Boolean);
    if (!(next instanceof HTMLElement || next instanceof SVGElement)) return;
    this.waiting = false;
    next.focus({ preventScroll: true });
  }
}
