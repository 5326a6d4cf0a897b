/** The link through a widget's messages. frontends/base_widget.py is the other end. */
/** @import { AnyModel } from "@anywidget/types" */
import { Link } from "./link.js";
import { _ } from "../view/words.js";

export class KernelLink extends Link {
  /**
   * @param {AnyModel} model
   * @param {() => void} onChange
   */
  constructor(model, onChange) {
    super((message) => model.send(message), onChange);
    /** @type {() => void} */
    this.onReconnect = () => {};
    model.on("msg:custom", (message, buffers) =>
      this.inTurn(() => this.receive(message, buffers?.[0])),
    );
    // Jupyter hosts announce a restart or a dropped link. Elsewhere, an unanswered command tells.
    this.kernel = /** @type {any} */ (model).widget_manager?.kernel;
    this.signals = [
      this.kernel?.statusChanged,
      this.kernel?.connectionStatusChanged,
      this.kernel?.disposed,
    ];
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
    super.close();
  }

  check() {
    const { status, isDisposed, connectionStatus } = this.kernel;
    if (/restarting|dead|terminating/.test(status) || isDisposed) this.close();
    const [before, now] = [this.connected, connectionStatus === "connected"];
    this.connected = now;
    if (this.gone || !now) this.setLost(true);
    else if (!before) {
      this.resume();
      this.onReconnect();
    }
  }

  overdue() {
    // A running cell is no cause for alarm while nobody is waiting.
    if (this.kernel?.status === "busy" && this.queue.every(({ quiet }) => quiet)) this.bePatient();
    else super.overdue();
  }

  lostWords() {
    return this.gone
      ? _(
          "The kernel has stopped. Run this cell again to play: click here and press Shift+Enter. The table will offer to continue your game.",
        )
      : _(
          "The kernel is not answering. If a cell is running or the network is down, wait. Otherwise, run this cell again.",
        );
  }
}
