"""The chapters of the course, which the games supply."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from ..engine.powers import Power
from ..engine.registry import ENGINES
from ..text.reading import one_of
from .exercise import Exercise


class Chapter(NamedTuple):
    id: str
    title: str
    exercises: Callable[[], list[Exercise]]  # Built on first use, to keep importing quick.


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
