"""A learner's way through the exercises, kept in a results file."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from threading import RLock
from typing import TYPE_CHECKING

from .. import limits
from ..formats import results
from ..formats.files import FilePath, load_file, write_atomically
from ..formats.results import Results, Standing, Tally
from ..game import Game
from ..text.reading import free_text, tidy
from ..text.words import did_you_mean, quoted
from .drills import drill
from .exercise import Exercise
from .syllabus import CHAPTERS, exercises

if TYPE_CHECKING:
    from ..frontends.widget import Table
    from .progress import Progress


class Course:
    """Shows exercises and keeps a learner's results in a file, or in memory if `path` is None.

    >>> course = Course("my-results.json")
    >>> course.show("olenon-update")
    Update: Beat the 3 with a higher number.
    """

    def __init__(self, path: FilePath | None = "my-results.json") -> None:
        self._path = None if path is None else os.path.abspath(os.path.expanduser(path))
        self._results = Results()
        self._lock = RLock()
        self._listeners: list[Callable[[], None]] = []
        self._read()

    def _read(self) -> Results:
        # Each notebook has its own kernel, and the file is how they share a learner's results.
        with self._lock:
            if self._path and os.path.exists(self._path):
                self._results.merge(load_file(self._path, results.loads))
            return self._results

    @contextmanager
    def _changing(self) -> Iterator[Results]:
        with self._lock:
            yield self._read()
            if self._path:
                write_atomically(self._path, results.dumps(self._results))
        for listener in self._listeners:
            listener()

    def _report(self, exercise: Exercise, outcome: str, rules: Sequence[str]) -> None:
        with self._changing() as kept:
            for rule in rules:
                tally = kept.rules.setdefault((exercise._game._engine.name, rule), Tally())
                tally.right += outcome == "solved"
                tally.wrong += outcome != "solved"
            if outcome != "refused" and exercise.id != "drill":
                standing = kept.exercises.setdefault(exercise.id, Standing(exercise.title))
                standing.tries += outcome != "helped"
                standing.helped |= outcome == "helped" and not standing.solved
                standing.solved |= outcome == "solved"

    def _rename(self, name: object) -> None:
        with self._changing() as kept:
            kept.name = free_text(name, "Your name", limits.NAME_CHARS)

    def _take_in(self, other: Results) -> None:
        with self._changing() as kept:
            if kept.name and other.name and tidy(kept.name) != tidy(other.name):
                raise ValueError(
                    f"That file holds the results of {other.name}, and these are of {kept.name}."
                    f" If both are you, download your results once as {other.name}, and try again."
                )
            kept.merge(other)

    def show(self, *wanted: str | Exercise | list[Exercise]) -> "Table":
        """A table that goes through exercises: by id, by chapter, or your own.

        >>> Course().show("zombies")
        Out of the Graveyard: ...
        """
        from .host import lesson_table

        known = {name: exercises(name) for name in CHAPTERS} | {e.id: [e] for e in exercises()}
        chosen: list[Exercise] = []
        for one in chain(*(one if isinstance(one, list) else [one] for one in wanted)):
            if isinstance(one, Exercise):
                chosen.append(one)
            elif tidy(str(one)) in known:
                chosen += known[tidy(str(one))]
            else:
                raise ValueError(
                    f"There is no exercise or chapter {quoted(one)}."
                    f"{(' ' + did_you_mean(str(one), known)).rstrip()} exercises() lists them all."
                )
        return lesson_table(chosen or exercises(), self._report)

    def drill(self, game: type[Game], *rules: str) -> "Table":
        """Endless fresh questions on some rules, or else on those that this learner gets wrong.

        >>> Course().drill(Olenon, "reset")
        Drill: Reset: ...
        """
        from .host import lesson_table

        if not (isinstance(game, type) and issubclass(game, Game)):
            raise ValueError(f"A drill needs a game such as Olenon, not {quoted(game)}.")
        asked = {game.rules[rule].id: 1 for rule in rules}

        def weak_spots() -> dict[str, int]:
            # Two right answers make up for a wrong one.
            tallies = self._read().rules
            mine = {rule.id: tallies.get((game._engine.name, rule.id)) for rule in game.rules}
            return asked or {rule: 2 * t.wrong - t.right for rule, t in mine.items() if t}

        answered = sum(tally.right + tally.wrong for tally in self._read().rules.values())
        return lesson_table(drill(game, weak_spots, seed=answered), self._report)

    def progress(self) -> "Progress":
        """A panel with what is solved, and buttons to download the results or resume from them.

        >>> Course().progress()
        Your progress, with buttons to download it or to resume from a file.
        """
        from .progress import Progress

        return Progress(self)

    def resume(self, path: FilePath) -> None:
        """Add a downloaded results file to these results. Nothing that is here is lost.

        >>> Course("here.json").resume("missing.json")
        Traceback (most recent call last):
        tabletop_widgets.formats.files.FileProblem: Cannot read missing.json: ...
        """
        self._take_in(load_file(path, results.loads))
