/** Commands to the kernel, and noticing when it no longer answers. */
/** @import { AnyModel } from "@anywidget/types" */
/** @import { Command, Reply } from "./types.js" */

const SAVE_DELAY = 30;
const PATIENCE = 3000;
// Once the kernel has said that it is working, as when bots think.
const LONG_PATIENCE = 30_000;

export class Kernel {
  /**
   * @param {AnyModel} model
   * @param {() => void} onChange Told when `lost` changes.
   */
  constructor(model, onChange) {
    this.model = model;
    this.onChange = onChange;
    this.lost = false;
    this.unsaved = 0;
    /** @type {Map<string, {resolve: (reply: Reply) => void, timer: number}>} */
    this.waiting = new Map();
    model.on("msg:custom", (/** @type {Reply} */ reply) => this.receive(reply));
    this.stop = this.watch();
  }

  /** Jupyter hosts announce a restart or a shutdown. Elsewhere, an unanswered click tells. */
  watch() {
    const connection = /** @type {any} */ (this.model).widget_manager?.kernel;
    const check = () => {
      if (/restarting|dead|terminating/.test(connection.status) || connection.isDisposed) this.setLost(true);
      else if (connection.connectionStatus !== "connected") this.setLost(true);
      else if (this.lost && !this.waiting.size) this.ask({ do: "ping" });
    };
    const signals = [connection?.statusChanged, connection?.connectionStatusChanged, connection?.disposed];
    for (const signal of signals) signal?.connect?.(check);
    return () => signals.forEach((signal) => signal?.disconnect?.(check));
  }

  /** @param {boolean} lost */
  setLost(lost) {
    if (lost === this.lost) return;
    this.lost = lost;
    this.onChange();
  }

  /** @param {Reply} reply */
  receive(reply) {
    this.setLost(false);
    const request = this.waiting.get(reply.id ?? "");
    if (!request) return;
    clearTimeout(request.timer);
    if (reply.working) {
      request.timer = window.setTimeout(() => this.setLost(true), LONG_PATIENCE);
    } else {
      this.waiting.delete(reply.id ?? "");
      request.resolve(reply);
    }
  }

  /**
   * The reply may come late, after a busy cell, or never.
   * @param {Command} command
   * @returns {Promise<Reply>}
   */
  ask(command) {
    this.save();
    // Replies reach every open tab, so an id must differ from theirs too.
    const id = Math.random().toString(36).slice(2);
    return new Promise((resolve) => {
      this.waiting.set(id, { resolve, timer: window.setTimeout(() => this.setLost(true), PATIENCE) });
      this.guarded(() => this.model.send({ ...command, id }));
    });
  }

  /**
   * The kernel hears of it once the screen has been painted, or before the next command.
   * @param {string} trait
   * @param {unknown} value
   */
  set(trait, value) {
    this.model.set(trait, value);
    this.unsaved ||= window.setTimeout(() => this.save(), SAVE_DELAY);
  }

  save() {
    if (!this.unsaved) return;
    clearTimeout(this.unsaved);
    this.unsaved = 0;
    if (!this.lost) this.guarded(() => this.model.save_changes());
  }

  /** @param {() => void} send */
  guarded(send) {
    try {
      send();
    } catch {
      this.setLost(true);
    }
  }
}
