"""The way into the whole course."""

from typing import TYPE_CHECKING

from ..results.gradebook import Gradebook
from .syllabus import opening_chapter

if TYPE_CHECKING:
    from tabletop_widgets.frontends.widget import Table


def learn(chapter: str | None = None, *, language: str | None = None) -> "Table":
    """The whole course in one widget, opened at a chapter or where you were.

    The chapters are "olenon", "geronimo", "zombies" and "strategy", and those of added games.
    Results are kept in `my-results.json`, as `Course()` keeps them.

    >>> learn("olenon")
    Learn by playing: ...
    """
    from .course_guide import CourseGuide
    from .course_widget import course_table

    gradebook = Gradebook("my-results.json")
    return course_table(
        CourseGuide(gradebook, opening_chapter(gradebook.read(), chapter)), language
    )
