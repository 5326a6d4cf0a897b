/**
 * Takes the kernel's place in an exported course or worksheet, as teaching/course/course_guide.py
 * leads a live one.
 */
/** @import { Store } from "../state/store.js" */
/** @import { Atlas, Command, Course, Item, Listed } from "../link/wire.js" */
/** @import { Reply, Results, Update } from "../link/wire.js" */
import { Gradebook, gradeOf, isDone, starsOf } from "./gradebook.js";
import { handInResults, sayName, takeInResults } from "./handing-in.js";
import { Learners } from "./learners.js";
import { Walk } from "./walk.js";
import { _, speak } from "../view/words.js";

const SHEET = "worksheet";

export class Walker {
  /**
   * @param {Store} store
   * @param {Atlas} atlas
   * @param {(number: number) => Promise<any>} parcel
   */
  constructor(store, atlas, parcel) {
    this.store = store;
    this.atlas = atlas;
    this.parcel = parcel;
    this.learners = new Learners(atlas.shelf, (key) => new Gradebook(key, atlas.sheet));
    /** A worksheet is handed in, so whoever opens one says who they are, each time. */
    this.asking = atlas.items[0].chapter === SHEET && !atlas.alone;
    this.lost = this.gone = false;
    this.game = 0;
    /** Whether the map is showing a ceremony, and whether one was due before this visit. */
    this.ended = this.wasFinished = false;
    /** @type {Walk | undefined} None on the map. */
    this.walk = undefined;
    /** The exercise in hand, or on the map one of the chapter that is open. */
    this.listed = this.stoppedAt();
  }

  get gradebook() {
    return this.learners.current;
  }

  stoppedAt() {
    return (
      this.atlas.items.find(({ id }) => id === this.gradebook.kept.stopped_at) ??
      this.atlas.items[0]
    );
  }

  lostWords = () => "";

  /** @param {string} [id] */
  chapter(id = this.listed.chapter) {
    return this.atlas.items.filter(({ chapter }) => chapter === id);
  }

  /** @param {Listed} listed */
  done = ({ id }) => isDone(this.gradebook.entry(id));

  /** The first that is still to do, from where the learner stopped. */
  undone(course = this.chapter()) {
    const stopped = Math.max(
      0,
      course.findIndex(({ id }) => id === this.gradebook.kept.stopped_at),
    );
    return [...course.slice(stopped), ...course].find((listed) => !this.done(listed));
  }

  /** @param {Results} blank */
  results(blank) {
    const { items, grades } = this.atlas;
    const chapters = blank.chapters.map((chapter) => {
      const stages = chapter.stages.map((stage) => ({
        ...stage,
        rows: items
          .filter((item) => item.stage === stage.id)
          .map(({ id, title }) => {
            const entry = this.gradebook.entry(id);
            const [grade, done] = [gradeOf(entry), isDone(entry)];
            return {
              title,
              done,
              stars: starsOf(entry),
              word: grades[grade],
              mark: done ? (grade === "tried" ? "✗" : "✓") : grade === "new" ? "○" : "…",
            };
          }),
      }));
      const [done, count] = [
        this.chapter(chapter.id).filter(this.done).length,
        this.chapter(chapter.id).length,
      ];
      const summary =
        chapter.id === SHEET
          ? _("{done} of {count} done", { done, count })
          : _("{solved} of {count} solved", { solved: done, count });
      const played = Boolean(this.gradebook.kept.first_games?.includes(chapter.id));
      return { ...chapter, stages, summary, played };
    });
    return { name: this.gradebook.kept.name, chapters };
  }

  /** The first exercise to do in another chapter, from this one round to the start. */
  onward() {
    const { items } = this.atlas;
    const others = [...items.slice(items.indexOf(this.listed)), ...items];
    return others.find((one) => one.chapter !== this.listed.chapter && !this.done(one));
  }

  /** The chapter's first game, if it can be played here and has not been. */
  waitingGame() {
    const { chapter } = this.listed;
    const played = this.gradebook.kept.first_games?.includes(chapter);
    return !played && this.atlas.sides[chapter]?.includes("game") ? `game:${chapter}` : "";
  }

  mapStatus() {
    const { status } = this.atlas.map;
    const blank = /** @type {Course} */ (status?.course);
    const [{ chapter }, next, { ended }] = [this.listed, this.undone(), this];
    /** @type {Course} */
    const course = {
      ...blank,
      chapter,
      ended,
      place: `${ended ? "end" : "map"}:${chapter}`,
      results: this.results(/** @type {Results} */ (blank.results)),
      next: next ? `stage:${next.stage}` : this.waitingGame(),
      onward: this.onward()?.chapter ?? "",
      sides: this.atlas.sides[chapter] ?? [],
    };
    return { ...status, course };
  }

  /** @param {Walk} walk */
  walkStatus({ item, turn, lesson }) {
    const { gradebook, listed } = this;
    const dots = listed.sight.map((id) => isDone(gradebook.entry(id)));
    const stars = lesson.verdict === "solved" ? starsOf(gradebook.entry(listed.id)) : 0;
    const sent = gradebook
      .entry(listed.id)
      ?.attempts.findLast(({ outcome }) => outcome === "answered");
    const written = lesson.answering === "text" ? (sent?.answer?.answer ?? "") : "";
    return { ...item.status, ...turn.status, lesson: { ...lesson, dots, stars, written } };
  }

  /**
   * Only the line in hand is put on the table, so that stepping shows no other.
   * @param {Pick<Update, "about" | "cue">} [more]
   */
  tell({ about, cue } = {}) {
    const { store, walk, game } = this;
    const number = store.number + 1;
    const trouble =
      this.gradebook.unsaved && !walk
        ? _(
            "This browser does not keep your results. Before you leave, download them or hand them in as text.",
          )
        : "";
    const who = {
      name: this.gradebook.kept.name,
      owner: this.gradebook.shelf,
      asking: this.asking,
      known: this.learners.names,
    };
    const status = {
      ...(walk ? this.walkStatus(walk) : this.mapStatus()),
      game,
      script: String(game),
      trouble,
      who,
    };
    const since = game === store.status.game ? store.script.length : 0;
    const nodes = walk?.line().filter(({ id }) => !since || !store.script.moves.has(id));
    const news = walk
      ? { since, to: since + 1, nodes, pool: since ? [] : walk.item.pool }
      : this.atlas.map.news;
    store.take({
      number,
      whole: true,
      about,
      status,
      news,
      cue: cue && [...cue.slice(0, 2), number],
    });
  }

  /**
   * @param {Listed} listed
   * @param {boolean} [onMap]
   * @param {boolean} [ended]
   */
  async open(listed, onMap = false, ended = false) {
    /** @type {[Update["about"], Item | undefined]} */
    const [about, item] = await Promise.all([
      this.parcel(listed.about),
      onMap ? undefined : this.parcel(listed.item),
    ]);
    const exercise = item && {
      ...listed,
      game: item.game,
      teaches: item.teaches,
      question: Boolean(item.status.lesson?.answering),
    };
    const walk = exercise && new Walk(item, (go) => this.gradebook.enter(exercise, go));
    Object.assign(this, { listed, walk, ended, game: this.game + 1 });
    speak(about?.words ?? {});
    this.gradebook.change(() => {});
    this.tell({ about, cue: walk?.turn.cue ?? this.atlas.map.cue });
    return {};
  }

  /**
   * @param {string} place
   * @returns {Promise<Reply>}
   */
  async visit(place) {
    const [kind, name] = place.split(/:(.*)/);
    const { items } = this.atlas;
    const slash = name.lastIndexOf("/");
    const course =
      kind === "stage"
        ? items.filter(({ stage }) => stage === name)
        : this.chapter(kind === "exercise" ? name.slice(0, slash) : name);
    // The browser's history may name a place in an earlier edition of this page.
    if (!course.length) return {};
    this.wasFinished = !this.undone(this.chapter(course[0].chapter));
    if (kind === "exercise") return this.open(course[Number(name.slice(slash + 1))] ?? course[0]);
    if (kind === "stage")
      return this.open(course.find((listed) => !this.done(listed)) ?? course[0]);
    if (kind === "resume") return this.open(this.undone(course) ?? course[0]);
    await this.open(course[0], true, kind === "end" && name !== SHEET && this.wasFinished);
    const notice = _(
      "Whole games, their reviews and endless questions need the game's engine, which this page lacks. They are in the full course. Ask whoever gave you this page for a link to it, or for the tabletop-widgets folder, in which “python run.py learn” opens it.",
    );
    return kind === "game" ? { notice } : {};
  }

  /** @param {number} by */
  moveAlong(by) {
    const { chapter } = this.listed;
    const next = this.chapter()[this.chapter().indexOf(this.listed) + by];
    const justFinished = by > 0 && chapter !== SHEET && !this.wasFinished && !this.undone();
    return next && !justFinished ? this.open(next) : this.visit(`end:${chapter}`);
  }

  /**
   * Nobody takes over another's half-made attempt, or sees their answer.
   * @param {() => Reply} deed It may leave another learner at work.
   */
  async asLearner(deed) {
    const [before, reply] = [this.gradebook, deed()];
    if (!reply.error && !reply.confirm) this.asking = false;
    if (this.gradebook !== before) await this.open(this.stoppedAt(), true);
    return reply;
  }

  /**
   * @param {Command} command
   * @returns {Promise<Reply> | Reply | void}
   */
  carryOut(command) {
    const { learners, walk } = this;
    switch (command.do) {
      case "visit":
        return this.visit(command.place);
      case "advance":
        return this.moveAlong(1);
      case "go-back":
        return this.moveAlong(-1);
      case "retry":
        return this.open(this.listed);
      case "solution":
        return this.open(this.listed).then(() => this.walk?.showSolution() ?? {});
      case "nudge":
        return walk?.hint();
      case "answer":
        return walk?.answer(command.answers);
      case "play":
      case "say":
      case "pick":
        return walk?.move(command);
      case "name":
        return this.asLearner(() => sayName(learners, command));
      case "hand-in":
        return this.asLearner(() => handInResults(learners, command));
      case "take-in":
        return this.asLearner(() => takeInResults(learners, command));
      default:
        return undefined;
    }
  }

  /**
   * @param {Command} command
   * @returns {Promise<Reply>}
   */
  async ask(command) {
    if (!this.store.status.may.includes(command.do) || (this.asking && command.do !== "name"))
      return {};
    const before = this.walk?.turn;
    const reply = await this.carryOut(command);
    const moved = this.walk?.turn !== before || command.do === "solution";
    if (command.do !== "pick") this.tell({ cue: moved ? this.walk?.turn.cue : undefined });
    return reply ?? {};
  }
}
