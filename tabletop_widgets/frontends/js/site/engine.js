/** The page's end of the worker in entries/site-worker.js: loading it, and talking to it. */
/** @import { Reply, Update } from "../link/wire.js" */
/** @import { Release } from "./downloads.js" */
import { HOME, Withdrawn, download } from "./downloads.js";

/** @typedef {{reply: Reply, update: Update | null, results?: string, unsaved: boolean}} Answer */

export class Engine {
  /**
   * @param {Release["engine"]} files
   * @param {() => void} onChange
   */
  constructor(files, onChange) {
    this.files = files;
    this.onChange = onChange;
    /** @type {"loading" | "ready" | "failed" | "withdrawn"} The last: a newer release is out. */
    this.state = "loading";
    /** How much has been downloaded, from 0 to 1. */
    this.progress = 0;
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {Promise<unknown>} */
    this.turn = Promise.resolve();
    /** @type {(value?: unknown) => void} */
    this.onReady = () => {};
    /** It outlasts any failed tries. */
    this.ready = new Promise((done) => (this.onReady = done));
  }

  async load() {
    const listed = Object.entries(this.files);
    const total = listed.reduce((sum, [, { bytes }]) => sum + bytes, 0);
    Object.assign(this, { state: "loading", progress: 0 });
    /** @param {number} bytes */
    const count = (bytes) => {
      this.progress += bytes / total;
      this.onChange();
    };
    count(0);
    try {
      // All must have ended before another try, or their bytes would count twice.
      const loading = listed.map(async ([name, file]) => [name, await download(file, count)]);
      await Promise.allSettled(loading);
      const { worker, ...files } = Object.fromEntries(await Promise.all(loading));
      const code = new Blob([worker], { type: "text/javascript" });
      this.worker = new Worker(URL.createObjectURL(code), { type: "module" });
      await this.send({ files, home: HOME.pathname }, Object.values(files));
      this.state = "ready";
      this.onReady();
    } catch (problem) {
      console.warn(problem);
      this.worker?.terminate();
      this.state = problem instanceof Withdrawn ? "withdrawn" : "failed";
    }
    this.onChange();
  }

  /**
   * @param {object} message
   * @param {Transferable[]} [transfer]
   * @returns {Promise<any>}
   */
  send(message, transfer = []) {
    const worker = /** @type {Worker} */ (this.worker);
    const exchange = () =>
      new Promise((done, fail) => {
        worker.onmessage = ({ data }) =>
          data.failure ? fail(new Error(data.failure)) : done(data);
        worker.onerror = ({ message: why }) => fail(new Error(why));
        worker.postMessage(message, transfer);
      });
    const answered = this.turn.then(exchange);
    this.turn = answered.catch(() => {});
    return answered;
  }

  /**
   * @param {object} command
   * @returns {Promise<Answer>}
   */
  async ask(command) {
    const { said, unsaved } = await this.send(command);
    return { ...JSON.parse(said), unsaved };
  }
}
