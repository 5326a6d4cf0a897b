"""Puts exercises on a widget. It is imported late, so that Jupyter loads only when needed."""

from collections.abc import Iterable

from ..frontends.widget import Table
from ..game import game_of
from ..session import roles
from ..session.connection import Connection
from ..session.session import Session
from . import commands, handing_in  # noqa: F401 - importing them registers them.
from .gradebook import Gradebook
from .guide import LEARNING, Exercises
from .journey import HANDING_IN, Journey
from .syllabus import Chapter
from .trial import Task


def _table(guide: Exercises) -> Table:
    role = roles.OWNER | LEARNING | HANDING_IN | {"visit"}
    return Table(Connection(Session(guide.sitting(), guide), role), game_of)


def lesson_table(exercises: Iterable[Task], gradebook: Gradebook) -> Table:
    return _table(Exercises(exercises, gradebook))


def course_table(gradebook: Gradebook, chapter: Chapter | None) -> Table:
    return _table(Journey(gradebook, chapter))
