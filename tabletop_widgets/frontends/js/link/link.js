/**
 * Commands to Python: one at a time, sent again until answered. A subclass has the line that
 * carries them.
 */
/** @import { Command, Reply } from "./wire.js" */

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 8000;
const PATIENCE_MS = 3000;
// Once Python has said that it is working, as when bots think.
const LONG_PATIENCE_MS = 30_000;

/**
 * @typedef {{id: number, command: Command, quiet: boolean, resolve: (reply: Reply) => void}}
 *   Request
 */

export class Link {
  /**
   * @param {(message: object) => void} transmit
   * @param {() => void} onChange Told when `lost` changes.
   */
  constructor(transmit, onChange) {
    this.transmit = transmit;
    this.onChange = onChange;
    /** No answer for a while. It may yet come, unless the other end is `gone`. */
    this.lost = false;
    this.gone = false;
    this.connected = true;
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
  }

  close() {
    this.gone = true;
    this.lost = true;
    this.onChange();
    while (this.queue.length) this.finish({ error: "" });
  }

  /** The line is back. */
  resume() {
    if (this.queue.length) this.send(FIRST_RETRY_MS);
  }

  /** A command has had no answer for some seconds. */
  overdue() {
    this.setLost(true);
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
   * @param {{page?: string, id?: number, working?: boolean, reply?: Reply, latest?: number}}
   *   message
   * @param {any} bytes
   */
  async receive({ page, id, working, reply, latest }, bytes) {
    if (bytes) await this.onBytes(bytes);
    const mine = page === this.page && id === this.queue[0]?.id;
    if (mine) this.setLost(false);
    if (mine && working) this.bePatient(true);
    if (latest) this.onLatest(latest);
    if (mine && reply) this.finish(reply);
    if (page !== this.page && reply?.asleep) this.onAsleep();
  }

  /**
   * The reply may come late, after a busy cell. A `quiet` command is the page's own, and takes the
   * place of one like it that has not left yet. If the other end is gone, the reply is an empty
   * error.
   * @param {Command} command
   * @returns {Promise<Reply>}
   */
  ask(command, { quiet = false } = {}) {
    if (this.gone) return Promise.resolve({ error: "" });
    const twin = this.queue.findIndex(
      (request, n) => n > 0 && quiet && request.command.do === command.do,
    );
    if (twin > 0) this.queue.splice(twin, 1)[0].resolve({});
    return new Promise((resolve) => {
      this.queue.push({ id: ++this.sent, command, quiet, resolve });
      if (this.queue.length === 1) this.begin();
    });
  }

  begin() {
    this.bePatient();
    this.send(FIRST_RETRY_MS);
  }

  bePatient(long = false) {
    clearTimeout(this.timers.patience);
    this.timers.patience = window.setTimeout(
      () => this.overdue(),
      long ? LONG_PATIENCE_MS : PATIENCE_MS,
    );
  }

  /** @param {number} wait How long before it is sent again. */
  send(wait) {
    const [{ id, command }] = this.queue;
    clearTimeout(this.timers.retry);
    // A file takes a while to go up a slow line, and another copy would only hold it up.
    const delay = "data" in command ? 4 * LAST_RETRY_MS : wait;
    this.timers.retry = window.setTimeout(
      () => this.send(Math.min(2 * wait, LAST_RETRY_MS)),
      delay,
    );
    try {
      if (this.connected) this.transmit({ ...command, page: this.page, id });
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
