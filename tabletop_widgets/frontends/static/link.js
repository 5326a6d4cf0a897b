/** Commands to the kernel: one at a time, sent again until answered. frontends/live.py is the other end. */
/** @import { AnyModel } from "@anywidget/types" */
/** @import { Command, Reply } from "./wire.js" */

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 8000;
const PATIENCE_MS = 3000;
// Once the kernel has said that it is working, as when bots think.
const LONG_PATIENCE_MS = 30_000;

/** @typedef {{id: number, command: Command, quiet: boolean, resolve: (reply: Reply) => void}} Request */

export class Link {
  /**
   * @param {AnyModel} model
   * @param {() => void} onChange Told when `lost` changes.
   */
  constructor(model, onChange) {
    this.model = model;
    this.onChange = onChange;
    /** No answer for a while. It may yet come, unless the kernel is `gone`. */
    this.lost = false;
    this.gone = false;
    /** Replies reach every open tab, so each has a name. */
    this.page = Math.random().toString(36).slice(2, 10);
    this.sent = 0;
    /** @type {Request[]} */
    this.queue = [];
    this.timers = { retry: 0, patience: 0 };
    this.inbox = Promise.resolve();
    /** @type {Promise<void> | undefined} Set while the page fetches an update that went astray. */
    this.catchingUp = undefined;
    /** @type {(bytes: BlobPart) => void} */
    this.onBytes = () => {};
    /** @type {(latest: number) => void} */
    this.onLatest = () => {};
    /** @type {() => void} */
    this.onAsleep = () => {};
    /** @type {() => void} */
    this.onReconnect = () => {};
    model.on("msg:custom", (message, buffers) => this.inTurn(() => this.receive(message, buffers?.[0])));
    // Jupyter hosts announce a restart or a dropped link. Elsewhere, an unanswered command tells.
    this.kernel = /** @type {any} */ (model).widget_manager?.kernel;
    this.signals = [this.kernel?.statusChanged, this.kernel?.connectionStatusChanged, this.kernel?.disposed];
    this.connected = true;
    for (const signal of this.signals) signal?.connect?.(this.check, this);
    model.widget_manager.get_model(model.get("_id")).then((whole) => this.attach(whole));
  }

  /** @param {any} whole The host's own model, of which anywidget shows only a part. */
  attach(whole) {
    // A widget that was saved in the notebook comes back with no kernel behind it.
    if (whole.comm_live === false) this.close();
    // If the page is busy for two seconds as a widget starts, anywidget drops all its messages for
    // good. So they go straight to the class that anywidget extends.
    const { _handle_comm_msg: handle } = Object.getPrototypeOf(whole.constructor.prototype) ?? {};
    if (handle) whole.comm?.on_msg(handle.bind(whole));
  }

  close() {
    for (const signal of this.signals) signal?.disconnect?.(this.check, this);
    this.gone = true;
    this.lost = true;
    this.onChange();
    while (this.queue.length) this.finish({ error: "" });
  }

  check() {
    const { status, isDisposed, connectionStatus } = this.kernel;
    if (/restarting|dead|terminating/.test(status) || isDisposed) this.close();
    const [before, now] = [this.connected, connectionStatus === "connected"];
    this.connected = now;
    if (this.gone || !now) this.setLost(true);
    else if (!before) {
      if (this.queue.length) this.send(FIRST_RETRY_MS);
      this.onReconnect();
    }
  }

  /**
   * Unpacking takes time, and what comes in must still be handled in order.
   * @param {() => unknown} deed
   */
  inTurn(deed) {
    this.inbox = this.inbox.then(deed).then(() => {}, reportError);
    return this.inbox;
  }

  /** @param {boolean} lost */
  setLost(lost) {
    if (lost === this.lost) return;
    this.lost = lost;
    this.onChange();
  }

  /**
   * @param {{page?: string, id?: number, working?: boolean, reply?: Reply, latest?: number}} message
   * @param {any} bytes
   */
  async receive({ page, id, working, reply, latest }, bytes) {
    if (bytes) await this.onBytes(bytes);
    const mine = page === this.page && id === this.queue[0]?.id;
    if (mine) this.setLost(false);
    if (mine && working) this.bePatient(LONG_PATIENCE_MS);
    if (latest) this.onLatest(latest);
    if (mine && reply) this.finish(reply);
    if (page !== this.page && reply?.asleep) this.onAsleep();
  }

  /**
   * The reply may come late, after a busy cell. A `quiet` command is the page's own, and takes the
   * place of one like it that has not left yet. If the kernel is gone, the reply is an empty error.
   * @param {Command} command
   * @returns {Promise<Reply>}
   */
  ask(command, { quiet = false } = {}) {
    if (this.gone) return Promise.resolve({ error: "" });
    const twin = this.queue.findIndex((request, n) => n > 0 && quiet && request.command.do === command.do);
    if (twin > 0) this.queue.splice(twin, 1)[0].resolve({});
    return new Promise((resolve) => {
      this.queue.push({ id: ++this.sent, command, quiet, resolve });
      if (this.queue.length === 1) this.begin();
    });
  }

  begin() {
    this.bePatient(PATIENCE_MS);
    this.send(FIRST_RETRY_MS);
  }

  /** @param {number} wait */
  bePatient(wait) {
    clearTimeout(this.timers.patience);
    this.timers.patience = window.setTimeout(() => {
      // A running cell is no cause for alarm while nobody is waiting.
      if (this.kernel?.status === "busy" && this.queue.every(({ quiet }) => quiet)) this.bePatient(PATIENCE_MS);
      else this.setLost(true);
    }, wait);
  }

  /** @param {number} wait How long before it is sent again. */
  send(wait) {
    const [{ id, command }] = this.queue;
    clearTimeout(this.timers.retry);
    // A file takes a while to go up a slow line, and another copy would only hold it up.
    const delay = "data" in command ? 4 * LAST_RETRY_MS : wait;
    this.timers.retry = window.setTimeout(() => this.send(Math.min(2 * wait, LAST_RETRY_MS)), delay);
    try {
      if (this.connected) this.model.send({ ...command, page: this.page, id });
    } catch {
      this.setLost(true);
    }
  }

  /** @param {Reply} reply */
  finish(reply) {
    Object.values(this.timers).forEach(clearTimeout);
    this.queue.shift()?.resolve(reply);
    if (this.queue.length && !this.gone) this.begin();
  }
}
