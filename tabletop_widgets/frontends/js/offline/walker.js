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
    this.asking = atlas.items[0].chapter === SHEET;
    this.lost = this.gone = false;
    this.game = 0;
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
              mark: done ? "✓" : grade === "new" ? "○" : "…",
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
      return { ...chapter, stages, summary };
    });
    return { name: this.gradebook.kept.name, chapters };
  }

  mapStatus() {
    const { status } = this.atlas.map;
    const course = /** @type {Course} */ (status?.course);
    const [results, next] = [this.results(/** @type {Results} */ (course.results)), this.undone()];
    const chapter = results.chapters.find(({ id }) => id === this.listed.chapter);
    const begun = this.chapter().some(({ id }) => this.gradebook.entry(id));
    const onward = begun
      ? _("Continue: {exercise}", { exercise: next?.title })
      : _("Start: {chapter}", { chapter: chapter?.title });
    const resume = next
      ? onward
      : this.undone(this.atlas.items)
        ? _("Go on to another chapter")
        : _("Start again");
    return { ...status, course: { ...course, chapter: this.listed.chapter, results, resume } };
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
   */
  async open(listed, onMap = false) {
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
    Object.assign(this, { listed, walk, game: this.game + 1 });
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
    const course =
      kind === "stage"
        ? this.atlas.items.filter(({ stage }) => stage === name)
        : this.chapter(name);
    if (kind === "stage")
      return this.open(course.find((listed) => !this.done(listed)) ?? course[0]);
    const hasGame = this.atlas.map.status?.course?.results?.chapters.find(
      ({ id }) => id === name,
    )?.game;
    const next =
      kind === "resume" && (this.undone(course) ?? this.undone(this.atlas.items) ?? course[0]);
    if (next) return this.open(next);
    await this.open(course[0], true);
    const notice = _(
      "Whole games, their reviews and endless questions need the game's engine, which this page lacks. They are in the full course. Ask whoever gave you this page for a link to it, or for the tabletop-widgets folder, in which “python run.py learn” opens it.",
    );
    return kind !== "map" && hasGame ? { notice } : {};
  }

  /** @param {number} by */
  moveAlong(by) {
    const next = this.chapter()[this.chapter().indexOf(this.listed) + by];
    return next ? this.open(next) : this.visit(`game:${this.listed.chapter}`);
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
