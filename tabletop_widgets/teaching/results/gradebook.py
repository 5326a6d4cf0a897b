"""Keeps one learner's results: in a file if it can, and in memory whatever happens."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from threading import RLock
from time import time_ns
from typing import Protocol
from weakref import WeakSet

from tabletop_widgets import limits
from tabletop_widgets.formats import practice, results
from tabletop_widgets.formats.files import FilePath, stem
from tabletop_widgets.formats.practice import MissedRule, Mistake
from tabletop_widgets.formats.results import (
    Edition,
    LoggedAttempt,
    Results,
    Standing,
    Subject,
    Tally,
)
from tabletop_widgets.text.messages import _, reason
from tabletop_widgets.text.reading import free_text, tidy
from tabletop_widgets.text.words import sentences

from ..trial import ExerciseLike, Trial, TrialEvent
from .item_matching import SHEET, ItemFinder, edition_of, standings_on
from .other_learners import OtherLearners
from .results_file import DamagedFile, ResultsFile

DRILL = "drill"  # The id of every drill question. They count for rules, and have no standing.

ResultsChange = Callable[[Results], None]


class _Chapter(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def title(self) -> str: ...

    def exercises(self) -> Sequence[ExerciseLike]: ...


def _read_name(name: object) -> str:
    return free_text(name, _("Your name"), limits.NAME_CHARS)


def _schedule_drill(
    kept: Results, game: str, rules: Sequence[str], outcome: TrialEvent, when: practice.Now
) -> None:
    """Only a drill can show that a rule is remembered, as an exercise may be known by heart."""
    for rule in (MissedRule(game, rule) for rule in rules):
        if outcome != "solved" or rule in kept.schedule.recalls or kept.is_weak(rule):
            kept.schedule.enter(rule, right=outcome == "solved", when=when)


class Gradebook:
    def __init__(self, path: FilePath | None) -> None:
        self.listeners: list[Callable[[], None]] = []
        self._file = None if path is None else ResultsFile(path)
        self.path = self._file.path if self._file else None
        self.others = OtherLearners(self._file)
        self._results = Results()
        self._stamp: object = None
        # Made again on top of the file whenever it is read, until one write has kept them.
        self._unsaved: list[ResultsChange] = []
        self._notices: list[str] = []
        self._failing = False
        self._answered: WeakSet[ExerciseLike] = WeakSet()
        self._sheet: Edition | None = None
        self._finder = ItemFinder(())
        self._started: dict[
            str, ExerciseLike
        ] = {}  # Off a worksheet: those known only by their titles.
        self._listed: Results | None = None  # The results, while their `exercises` are up to date.
        self._lock = RLock()
        self.read()

    # The file

    def read(self) -> Results:
        """The results, with what other kernels have added. Cheap unless the file has changed."""
        self.refresh()
        with self._lock:
            if self._listed is not self._results:
                self._results.exercises, self._listed = self._by_id(self._results), self._results
            return self._results

    def refresh(self) -> bool:
        """Catch up with the file. If that changes anything, tell the listeners and say so."""
        with self._lock:
            if not self._file or (stamp := self._file.stamp()) == self._stamp:
                return False
            self._stamp, before = stamp, self._results
            try:
                try:
                    self._adopt(self._file.read())
                except DamagedFile:
                    with self._file.locked():
                        self._load(self._file)
            except OSError as error:
                self._cannot_save(error)
            changed = self._results != before
        if changed:
            self._tell()
        return changed

    def take_notice(self) -> str:
        """What has gone wrong with the file, if anything. Each notice is given once."""
        with self._lock:
            notices, self._notices = self._notices, []
        return sentences(*notices)

    def _adopt(self, saved: Results | None) -> None:
        if saved is not None:
            for change in self._unsaved:
                change(saved)
            self._results = saved

    def _load(self, file: ResultsFile) -> None:
        """Call this with the file locked."""
        try:
            self._adopt(file.read())
        except DamagedFile:
            self._notices.append(
                _(
                    "Your results file was damaged, so it has been set aside as {file}. If you"
                    " downloaded your results earlier, you can resume from that copy.",
                    file=file.set_aside(),
                )
            )

    def _cannot_save(self, error: OSError) -> None:
        if not self._failing and self._file:
            unsaved = _(
                "Your results cannot be saved in {path}. You can go on, but download them before"
                " you leave.",
                path=str(self._file.path),
            )
            self._notices.append(sentences(unsaved, "" if error.errno else reason(error)))
        self._failing = True

    def _change(self, change: ResultsChange) -> None:
        with self._lock:
            change(self._results)
            self._listed = None
            if self._file:
                self._unsaved.append(change)
                try:
                    with self._file.locked():
                        self._load(self._file)
                        self._write(self._file, self._results)
                except OSError as error:
                    self._cannot_save(error)
        self._tell()

    def _write(self, file: ResultsFile, kept: Results) -> None:
        file.write(kept)
        self._results, self._stamp, self._unsaved, self._failing = kept, file.stamp(), [], False

    def _tell(self) -> None:
        for listener in [*self.listeners]:
            listener()

    # What the learner does

    def work_on(self, chapter: _Chapter) -> None:
        """On a worksheet, attempts record it, and no other sheet's work counts as progress."""
        if chapter.id == SHEET:
            items = chapter.exercises()
            self._sheet, self._finder = edition_of(chapter.title, items), ItemFinder(items)
            self._listed = None

    def _by_id(self, kept: Results) -> dict[str, Standing]:
        if self._sheet:
            return standings_on(kept, self._sheet.title, self._finder)
        others = {key: one for key, one in kept.by_id().items() if key not in self._started}
        return others | standings_on(kept, "", ItemFinder(self._started.values()))

    def saw_answer(self, exercise: ExerciseLike) -> None:
        """The learner saw the answer elsewhere, as after a vote."""
        standing = self.read().exercises.get(exercise.id)
        if not (standing and (standing.solved or standing.helped)):
            trial = exercise.start()
            if trial.scored:
                self._enter(trial, "shown")

    def start(self, exercise: ExerciseLike) -> Trial:
        """A go at an exercise that enters its own outcomes here."""
        if not (self._sheet or exercise.id_is_stated or exercise.id == DRILL):
            with self._lock:
                self._started[exercise.id], self._listed = exercise, None
        trial = exercise.start()
        trial.listeners.append(self._enter)
        return trial

    def _enter(self, trial: Trial, outcome: TrialEvent) -> None:
        exercise, game, blamed = trial.exercise, trial.record.engine.name, trial.blamed
        question, over_par = trial.reveals_answer, trial.over_par
        now = time_ns() // 10**6
        moves = trial.moves() if outcome in ("solved", "failed") else ()
        answer = tuple(sorted((str(p.key), str(p.given)) for p in trial.parts if p.given))
        subject = Subject(exercise.id, self._sheet.title if self._sheet else "", exercise.shown)
        if exercise.id == DRILL:
            if exercise in self._answered:
                return
            self._answered.add(exercise)

        when = practice.now()

        def change(kept: Results) -> None:
            if exercise.id == DRILL:
                _schedule_drill(kept, game, exercise.teaches, outcome, when)
            so_far = self._by_id(kept).get(exercise.id) or Standing("")
            if not (question and (so_far.tries or so_far.helped)):
                for rule in blamed:
                    kept.rules.setdefault((game, rule), Tally()).wrong += 1
                    kept.schedule.enter(MissedRule(game, rule), right=False, when=when)
                for rule in exercise.teaches if outcome == "solved" and not so_far.solved else ():
                    kept.rules.setdefault((game, rule), Tally()).right += 1
            if outcome == "refused" or exercise.id == DRILL:
                return
            standing = kept.standings.setdefault(subject, Standing(str(exercise.title)))
            if not standing.solved:  # Help that was had under another wording still counts.
                standing.helped |= so_far.helped
                standing.hinted |= so_far.hinted
                standing.lost = max(standing.lost, so_far.lost)
            standing.enter(outcome, question=question, over_par=over_par)
            # A clock that is put back must not change the order.
            at = max([now, *(go.at + 1 for go in so_far.attempts[-1:])])
            standing.attempts.append(LoggedAttempt(at, outcome, moves, answer))
            kept.stopped_at = exercise.id
            if self._sheet and self._sheet not in kept.sheets:
                kept.sheets.append(self._sheet)

        self._change(change)

    def keep_mistakes(self, mistakes: Sequence[Mistake]) -> int:
        """They come back as puzzles. Gives how many of them are new."""
        new, when = [m for m in mistakes if m not in self.read().schedule.recalls], practice.now()

        def change(kept: Results) -> None:
            for mistake in new:
                kept.schedule.enter(mistake, right=False, when=when)

        if new:
            self._change(change)
        return len(new)

    def puzzle_answered(self, mistake: Mistake, right: bool) -> None:
        when = practice.now()
        self._change(lambda kept: kept.schedule.enter(mistake, right=right, when=when))

    def finish_first_game(self, chapter: str) -> None:
        if chapter not in self.read().first_games:
            self._change(lambda kept: kept.merge(Results(first_games=[chapter])))

    # Whose results these are

    def rename(self, name: object) -> None:
        typed = _read_name(name)
        self._change(lambda kept: setattr(kept, "name", typed))

    def hand_over(self, name: object, *, with_these: bool = False) -> None:
        """Take up this learner's results. Those in use are set aside, or go `with_these`."""
        typed = _read_name(name)

        def theirs() -> Results:
            kept = deepcopy(self.others.named(typed)) or Results(typed)
            if with_these:
                kept.merge(replace(self._results, name=typed))
            return kept

        with self._lock:
            if tidy(typed) == tidy(self.read().name):
                return
            if (with_these or not self._results.size) and not self.others.named(typed):
                self.rename(typed)
                return
            if file := self._file:
                try:
                    with file.locked():
                        self._load(file)
                        if not with_these:
                            self.others.save(self._results)
                        self._write(file, theirs())
                        self.others.forget(typed)
                except OSError as error:
                    self._cannot_save(error)
                    self._file = None  # It is still the earlier learner's, and must stay theirs.
            if not self._file:
                if not with_these:
                    self.others.hold(self._results)
                self._results = theirs()
                self.others.let_go(typed)
        self._tell()

    def download(self) -> tuple[str, str]:
        """A file's name and its text, whether or not anything could be saved."""
        with self._lock:
            kept = self.read()
            return f"{stem('results', kept.name)}.json", results.dumps(kept)

    def take_in(self, other: Results) -> None:
        name = self.read().name
        if name and other.name and tidy(name) != tidy(other.name):
            raise ValueError(
                _(
                    "That file holds the results of {other}, and these are of {name}. Open it with"
                    " “Resume from a file” in course.progress(), which asks whose they are.",
                    other=other.name,
                    name=name,
                )
            )
        self._change(lambda kept: kept.merge(other))
