"""The chapters of the course."""

from functools import cache

from ..games.geronimo.course import geronimo, zombies
from ..games.olenon.course import olenon
from ..text.reading import one_of
from .exercise import Exercise

CHAPTERS = {"olenon": cache(olenon), "geronimo": cache(geronimo), "zombies": cache(zombies)}


def exercises(chapter: str | None = None) -> list[Exercise]:
    """The challenges and questions of "olenon", "geronimo" or "zombies", or of all, in order.

    >>> exercises("olenon")[1].id
    'olenon-update'
    """
    names = CHAPTERS if chapter is None else [one_of(chapter, "chapter", [*CHAPTERS])]
    return [exercise for name in names for exercise in CHAPTERS[name]()]
