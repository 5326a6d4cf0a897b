"""The way into the whole course."""

from typing import TYPE_CHECKING

from ..results.gradebook import Gradebook
from .syllabus import chapter_named

if TYPE_CHECKING:
    from tabletop_widgets.frontends.widget import Table


def learn(chapter: str | None = None, *, language: str | None = None) -> "Table":
    """The whole course in one widget, opened at a chapter or where you were.

    The chapters are "olenon", "geronimo", "zombies" and "strategy".
    Results are kept in `my-results.json`, as `Course()` keeps them.

    >>> learn("olenon")
    Learn by playing: ...
    """
    from .course_guide import CourseGuide
    from .course_widget import course_table

    opened = chapter_named(chapter) if chapter is not None else None
    return course_table(CourseGuide(Gradebook("my-results.json"), opened), language)
