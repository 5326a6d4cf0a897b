"""The chapters of the course."""

from functools import cache

from ..core.typed import one_of
from .exercise import Exercise
from .geronimo import geronimo, zombies
from .olenon import olenon

CHAPTERS = {"olenon": cache(olenon), "geronimo": cache(geronimo), "zombies": cache(zombies)}


def exercises(chapter: str | None = None) -> list[Exercise]:
    """The challenges and questions of "olenon", "geronimo" or "zombies", or of all, in order.

    >>> exercises("olenon")[1].id
    'olenon-update'
    """
    names = CHAPTERS if chapter is None else [one_of(chapter, "chapter", [*CHAPTERS])]
    return [exercise for name in names for exercise in CHAPTERS[name]()]
