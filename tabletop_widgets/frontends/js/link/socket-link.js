/** A guest's link to a room, which mends itself. room/network/guest_socket.py is the other end. */
/** @import { Store } from "../state/store.js" */
/** @import { Closing } from "./wire.js" */
import { _ } from "../view/words.js";
import { Link } from "./link.js";
import { unpack } from "./packing.js";

const REDIAL_MS = [300, 1000, 2000, 3000];
const GREETING_MS = 8000;
const HEARTBEAT_MS = 10_000;
const FIRST_INQUIRY_MS = 1000;

/**
 * @typedef {{code: string, name?: string, secret?: string, language?: string, chosen?: boolean}}
 *   Greeting
 */
/**
 * What the guest's page is told.
 * @typedef {object} Listener
 * @property {(name: string, secret: string) => void} welcome
 * @property {(said: {refused: string, forget: boolean, closing: Closing | null}) => void} refused
 * @property {() => void} handedOn Somebody else wants to use this phone.
 * @property {(language: string) => void} choseLanguage
 */

export class SocketLink extends Link {
  /**
   * @param {Store} store
   * @param {Greeting} greeting
   * @param {Listener} page
   */
  constructor(store, greeting, page) {
    super(
      (message) => this.socket?.send(JSON.stringify(message)),
      () => store.changed(),
    );
    this.store = store;
    this.greeting = greeting;
    this.told = page;
    this.connected = false;
    this.failures = 0;
    this.dialling = 0;
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    // A link that died while the phone slept, or while nothing was being sent, says nothing.
    this.stop = new AbortController();
    this.heartbeat = window.setInterval(() => this.probe(), HEARTBEAT_MS);
    for (const type of ["visibilitychange", "online"])
      window.addEventListener(type, () => this.probe(), { signal: this.stop.signal });
    this.dial();
  }

  /** @type {Link["ask"]} */
  ask(command, options) {
    if (command.do === "language") this.told.choseLanguage(command.language);
    return super.ask(command, options);
  }

  notYou() {
    this.told.handedOn();
    this.close();
  }

  probe() {
    if (this.connected && !this.queue.length) this.ask({ do: "hello" }, { quiet: true });
  }

  dial() {
    const socket = (this.socket = new WebSocket(
      new URL("socket", location.href).href.replace("http", "ws"),
    ));
    socket.binaryType = "arraybuffer";
    socket.onopen = () =>
      socket.send(
        JSON.stringify({
          ...this.greeting,
          ...(this.store.ready && { language: this.store.about.language, chosen: true }),
        }),
      );
    /** @param {() => unknown} deed */
    const ifCurrent = (deed) => this.inTurn(() => socket === this.socket && deed());
    socket.onclose = () => ifCurrent(() => this.redial());
    socket.onmessage = ({ data }) =>
      ifCurrent(async () => {
        if (typeof data === "string") return this.hear(JSON.parse(data));
        const update = await unpack(data);
        // A room that has opened again counts its updates afresh.
        if (update.whole && update.number < this.store.number) this.store.number = 0;
        return this.store.take(update) || this.redial();
      });
    this.dialling = window.setTimeout(() => this.redial(), GREETING_MS);
  }

  /** @param {any} message */
  hear(message) {
    if (message.refused) {
      this.close();
      return this.told.refused(message);
    }
    if (message.working)
      return this.receive({ page: this.page, id: message.working, working: true }, undefined);
    if (!message.welcome) return this.receive(message, undefined);
    clearTimeout(this.dialling);
    Object.assign(this, {
      connected: true,
      failures: 0,
      greeting: { ...this.greeting, name: undefined, secret: message.secret },
    });
    this.told.welcome(message.welcome, message.secret);
    this.setLost(false);
    return this.queue.length ? this.begin() : this.probe();
  }

  hangUp() {
    clearTimeout(this.dialling);
    this.socket?.close();
    Object.assign(this, { socket: undefined, connected: false });
  }

  redial() {
    this.hangUp();
    if (this.failures) this.setLost(true);
    const wait = REDIAL_MS[Math.min(this.failures++, REDIAL_MS.length - 1)];
    // At different times, so that a whole class does not knock at once.
    this.dialling = window.setTimeout(() => this.dial(), wait * (0.5 + Math.random()));
  }

  /** A socket loses nothing while it lasts, so a command is sent again only on a new one. */
  send() {
    const [{ id, command }] = this.queue;
    if (this.connected) this.transmit({ ...command, page: this.page, id });
    this.inquire(id, FIRST_INQUIRY_MS);
  }

  /**
   * A search waits its turn among those of the whole class, so a late reply need not mean a dead
   * line.
   * @param {number} id
   * @param {number} wait
   */
  inquire(id, wait) {
    clearTimeout(this.timers.retry);
    this.timers.retry = window.setTimeout(() => {
      if (this.connected) this.transmit({ waiting: id });
      this.inquire(id, HEARTBEAT_MS);
    }, wait);
  }

  overdue() {
    this.setLost(true);
    if (this.connected) this.redial();
  }

  close() {
    clearInterval(this.heartbeat);
    this.stop.abort();
    this.hangUp();
    super.close();
  }

  lostWords() {
    return _(
      "The link to the room is down. Wait here: you will be back in your place as soon as it is mended. If your teacher shows a new address or code, join with that instead.",
    );
  }
}
