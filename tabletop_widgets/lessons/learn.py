"""The way into the whole course."""

from typing import TYPE_CHECKING

from .gradebook import Gradebook
from .syllabus import chapter_named

if TYPE_CHECKING:
    from ..frontends.widget import Table


def learn(chapter: str | None = None, *, language: str | None = None) -> "Table":
    """The whole course in one widget, opened at a chapter or where you were.

    The chapters are "olenon", "geronimo", "zombies" and "strategy".
    Results are kept in `my-results.json`, as `Course()` keeps them.

    >>> learn("olenon")
    Learn by playing: ...
    """
    from .course_table import course_table
    from .journey import Journey

    opened = chapter_named(chapter) if chapter is not None else None
    return course_table(Journey(Gradebook("my-results.json"), opened), language)
