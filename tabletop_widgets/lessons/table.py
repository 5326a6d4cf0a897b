"""Puts exercises on a widget. It is imported late, so that Jupyter loads only when needed."""

from collections.abc import Iterable

from ..frontends.widget import Table
from ..game import game_of
from ..session import roles
from ..session.connection import Connection
from ..session.roles import Role
from ..session.session import Session
from . import commands  # noqa: F401 - importing them registers them.
from .gradebook import Gradebook
from .guide import LEARNING, Exercises
from .trial import Task


def guided_table(guide: Exercises, more: Role = roles.READER) -> Table:
    session = Session(guide.sitting(), guide)
    return Table(Connection(session, roles.OWNER | LEARNING | more), game_of)


def lesson_table(exercises: Iterable[Task], gradebook: Gradebook) -> Table:
    return guided_table(Exercises(exercises, gradebook))
