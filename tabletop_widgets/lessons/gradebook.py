"""Keeps one learner's results, in a file or in memory."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock

from .. import limits
from ..formats import results
from ..formats.files import FilePath, load_file, write_atomically
from ..formats.results import Results, Standing, Tally
from ..text.messages import _
from ..text.reading import free_text, tidy
from .trial import Outcome, Task, Trial

DRILL = "drill"  # The id of every drill question. They count for rules, and have no standing.


class Gradebook:
    def __init__(self, path: FilePath | None) -> None:
        self.listeners: list[Callable[[], None]] = []
        self._path = None if path is None else os.path.abspath(os.path.expanduser(path))
        self._results = Results()
        self._lock = RLock()
        self.read()

    def read(self) -> Results:
        # Each notebook has its own kernel, and the file is how they share a learner's results.
        with self._lock:
            if self._path and os.path.exists(self._path):
                self._results.merge(load_file(self._path, results.loads))
            return self._results

    @contextmanager
    def _changing(self) -> Iterator[Results]:
        with self._lock:
            yield self.read()
            if self._path:
                write_atomically(self._path, results.dumps(self._results))
        for listener in self.listeners:
            listener()

    def start(self, exercise: Task) -> Trial:
        """A go at an exercise that enters its own outcomes here."""
        trial = exercise.start()
        trial.listeners.append(self._enter)
        return trial

    def _enter(self, trial: Trial, outcome: Outcome) -> None:
        exercise, game = trial.exercise, trial.record.engine.name
        with self._changing() as kept:
            for rule in trial.blamed:
                kept.rules.setdefault((game, rule), Tally()).wrong += 1
            for rule in exercise.teaches if outcome == "solved" else ():
                kept.rules.setdefault((game, rule), Tally()).right += 1
            if outcome != "refused" and exercise.id != DRILL:
                standing = kept.exercises.setdefault(exercise.id, Standing(str(exercise.title)))
                standing.tries += outcome != "shown"
                standing.helped |= outcome == "shown" and not standing.solved
                standing.solved |= outcome == "solved"

    def rename(self, name: object) -> None:
        with self._changing() as kept:
            kept.name = free_text(name, _("Your name"), limits.NAME_CHARS)

    def take_in(self, other: Results) -> None:
        with self._changing() as kept:
            if kept.name and other.name and tidy(kept.name) != tidy(other.name):
                raise ValueError(
                    _(
                        "That file holds the results of {other}, and these are of {name}. If both"
                        " are you, download your results once as {other}, and try again.",
                        other=other.name,
                        name=kept.name,
                    )
                )
            kept.merge(other)
