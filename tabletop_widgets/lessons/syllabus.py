"""The chapters of the course, which the games supply."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from ..engine.powers import Power
from ..engine.registry import ENGINES
from ..formats.results import Results
from ..text.reading import one_of
from .exercise import Exercise


class Stage(NamedTuple):
    """A few plain sentences, and the exercises that practise them."""

    id: str
    title: str
    text: str
    exercises: Sequence[Exercise]


class Chapter(NamedTuple):
    id: str
    title: str
    blurb: str
    stages: Callable[[], Sequence[Stage]]  # Built on first use, to keep importing quick.
    # Makes a game for seat 1, against greedy bots. The tutorials write this call out.
    first_game: partial[Any]
    first_game_text: str

    def exercises(self) -> list[Exercise]:
        return [exercise for stage in self.stages() for exercise in stage.exercises]


class Chapters(Power):
    chapters: ClassVar[Sequence[Chapter]] = ()


def chapters() -> list[Chapter]:
    """In the order in which their games were defined."""
    offered = (Chapters.of_kind(kind).chapters for kind in ENGINES.values())
    return [*{chapter.id: chapter for some in offered for chapter in some}.values()]


def chapter_named(name: object) -> Chapter:
    known = {chapter.id: chapter for chapter in chapters()}
    return known[one_of(name, "chapter", [*known])]


def exercises(chapter: str | None = None) -> list[Exercise]:
    """The challenges and questions of "olenon", "geronimo" or "zombies", or of all, in order.

    >>> exercises("olenon")[1].id
    'olenon-update'
    """
    wanted = chapters() if chapter is None else [chapter_named(chapter)]
    return [exercise for one in wanted for exercise in one.exercises()]


def where_to_go_on(results: Results, chapter: str | None = None) -> Exercise | None:
    """The first unsolved exercise from where the learner stopped, or None if all are solved."""
    course = exercises(chapter)
    stopped = next((n for n, e in enumerate(course) if e.id == results.stopped_at), 0)
    return next((e for e in course[stopped:] + course[:stopped] if not results.stars(e.id)), None)
