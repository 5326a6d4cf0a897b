/** Takes the kernel's place in an exported demo, with the replies of frontends/demo_page.py. */
/** @import { Command, Demo, DemoQuestion, Reply } from "../link/wire.js" */
/** @import { Store } from "../state/store.js" */

export class DemoWalker {
  lost = false;
  gone = false;
  lostWords = () => "";

  /**
   * @param {Store} store
   * @param {Record<string, DemoQuestion>} questions By the id of the move that each follows.
   */
  constructor(store, questions) {
    this.store = store;
    this.questions = questions;
    this.demo = /** @type {Demo} */ (store.status.demo);
    this.script = store.script.lineTo(this.demo.last);
    for (const move of this.script) move.offers = questions[move.entry.id]?.offers;
  }

  /**
   * @param {number} head
   * @param {number} found
   * @param {number[]} cue
   */
  tell(head, found, cue) {
    const number = this.store.number + 1;
    const status = { head, demo: { ...this.demo, found } };
    this.store.take({ number, status, cue: [...cue, number] });
  }

  /**
   * @param {Command} command
   * @returns {Promise<Reply>}
   */
  async ask(command) {
    const { store, script, demo } = this;
    if (command.do === "script") {
      const fork = script.findLast((move) => store.line.includes(move));
      this.tell(demo.last, 0, [fork?.last ?? 0, 0]);
    }
    if (command.do !== "play") return {};
    const { deeds } = this.questions[command.node];
    const picks = [...(command.picks ?? [])].sort().join("|");
    const deed = deeds[command.move ? `move ${command.move}` : `play ${picks}`] ?? deeds["play *"];
    const move = store.script.moves.get(deed.to ?? -1);
    if (!move) return deed.reply ?? {};
    const found = script.includes(move) ? move.entry.id : 0;
    this.tell(found ? demo.last : move.entry.id, found, [move.first, move.last]);
    return {};
  }
}
