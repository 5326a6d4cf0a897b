/**
 * One go at an exercise in an exported page. It only follows the lines that
 * teaching/offline/prepared_lines.py worked out.
 */
/** @import { Command, Item, Lesson, QuestionPart, Reply, PreparedTurn } from "../link/wire.js" */
/** @import { Gradebook } from "./gradebook.js" */
import { judgeNumber } from "./numbers.js";
import { ANSWER_CHARS, storable } from "./results-format.js";
import { _ } from "../view/words.js";

export class Walk {
  /**
   * @param {Item} item
   * @param {(go: Parameters<Gradebook["enter"]>[1]) => void} report
   */
  constructor(item, report) {
    this.item = item;
    this.report = report;
    this.turn = item.turns[0];
    /** @type {Partial<Lesson>} What only this go knows: a hint that was taken, or an answer. */
    this.own = {};
  }

  get lesson() {
    return /** @type {Lesson} */ ({ ...this.item.status.lesson, ...this.turn.lesson, ...this.own });
  }

  /** The attempt so far, from which the site's engine can make it again. */
  get soFar() {
    const { verdict, parts } = this.lesson;
    return {
      moves: this.turn.moves,
      answer: verdict ? parts.map(({ key, given }) => [key, given]) : [],
      shown: verdict === "shown",
      hinted: Boolean(this.own.message),
    };
  }

  /** The moves from the set-up to the end of the line. */
  line() {
    const line = [];
    /** @param {number | null} wanted */
    const entry = (wanted) => this.item.nodes.find(({ id }) => id === wanted);
    for (let move = entry(this.turn.head); move; move = entry(move.parent)) line.unshift(move);
    return line;
  }

  /**
   * @param {PreparedTurn} turn
   * @param {{answer?: Record<string, string>, blamed?: string[]}} [more]
   */
  reach(turn, more) {
    Object.assign(this, { turn, own: {} });
    const { moves, blamed, overPar } = turn;
    const outcome = this.lesson.verdict;
    if (outcome) this.report({ outcome, blamed, overPar, ...(moves.length && { moves }), ...more });
  }

  /**
   * @param {Extract<Command, {do: "play" | "say" | "pick"}>} command
   * @returns {Reply}
   */
  move(command) {
    const from = this.item.turns.find(
      ({ head, lesson }) => head === command.node && !lesson.verdict,
    );
    if (!from)
      return command.do === "pick"
        ? {}
        : { error: _("That turn is a bot's. Step to a turn of your own.") };
    const picks = [...(command.picks ?? [])].sort().join("|");
    if (!picks && !("move" in command))
      return { error: _("Pick what you want to play on the table first.") };
    const {
      to,
      reply = {},
      blamed = [],
    } = from.deeds["move" in command ? `move ${command.move}` : `${command.do} ${picks}`] ??
    from.deeds[`${command.do} *`];
    if (to !== undefined) this.reach(this.item.turns[to]);
    else if (blamed.length) this.report({ outcome: "refused", blamed });
    return reply;
  }

  /**
   * @param {Record<string, string>} answers
   * @returns {Reply}
   */
  answer(answers) {
    const { turns, endings, markings, number } = this.item;
    const { parts, answering } = this.lesson;
    const typed = answering === "number" || answering === "text";
    const given = parts.map(({ key }) => (typed ? storable(answers[key] ?? "") : answers[key]));
    if (typed && !given[0]) return { error: _("Type your answer first.") };
    if (typed && [...given[0]].length > ANSWER_CHARS)
      return {
        error: _("Your answer is too long. The limit is {most} characters.", {
          most: ANSWER_CHARS,
        }),
      };
    const judged = number && judgeNumber(number, given[0]);
    if (typeof judged === "string") return { error: judged };
    /** @type {QuestionPart[]} */
    const key = turns[endings.solved]?.lesson.parts ?? parts;
    const missed = markings.filter((_marking, n) => given[n] !== key[n].right);
    const turn =
      turns[
        endings.answered ?? (judged === false || missed.length ? endings.failed : endings.solved)
      ];
    const blamed = typed ? turn.blamed : [...new Set(missed.flatMap((marking) => marking.blamed))];
    this.reach(turn, {
      blamed,
      answer: Object.fromEntries(parts.map((part, n) => [part.key, given[n]])),
    });
    this.own = {
      parts: key.map((part, n) => ({
        ...part,
        given: given[n],
        why: markings[n]?.whys[given[n]] ?? "",
      })),
    };
    return {};
  }

  hint() {
    this.own = { message: this.item.hint };
    this.report({ outcome: "hinted" });
  }

  showSolution() {
    this.reach(this.item.turns[this.item.endings.shown]);
  }
}
