"""Puts exercises on a widget. It is imported late, so that Jupyter loads only when needed."""

from collections.abc import Iterable

from ..frontends.widget import Table
from ..game import game_of
from ..session import roles
from ..session.connection import Connection
from ..session.session import Session
from . import commands  # noqa: F401 - importing them registers them.
from .gradebook import Gradebook
from .guide import LEARNING, Exercises
from .trial import Task


def lesson_table(exercises: Iterable[Task], gradebook: Gradebook) -> Table:
    guide = Exercises(exercises, gradebook)
    return Table(Connection(Session(guide.sitting(), guide), roles.OWNER | LEARNING), game_of)
