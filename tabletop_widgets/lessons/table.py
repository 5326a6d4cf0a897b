"""Puts exercises on a widget. It is imported late, so that Jupyter loads only when needed."""

from collections.abc import Iterable

from ..frontends.widget import Table
from ..game import game_of
from ..session import roles
from ..session.connection import Connection
from ..session.roles import Role
from ..session.session import Session
from ..text.languages import asked_for
from . import commands, handing_in  # noqa: F401 - importing them registers them.
from .gradebook import Gradebook
from .guide import LEARNING, Exercises
from .trial import Task
from .who import WhoIsWorking


def guided_table(
    guide: Exercises, more: Role = roles.READER, language: object = None, *, named: bool = False
) -> Table:
    """With `named`, no work is done until the learner has said who they are."""
    guide.who = WhoIsWorking(guide.gradebook, needed=named)
    session = Session(guide.sitting(), guide)
    viewer = Connection(
        session, roles.OWNER | LEARNING | {"name"} | more, language=asked_for(language)
    )
    return Table(viewer, game_of)


def lesson_table(exercises: Iterable[Task], gradebook: Gradebook, language: object = None) -> Table:
    return guided_table(Exercises(exercises, gradebook), language=language)
