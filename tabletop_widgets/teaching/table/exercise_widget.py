"""Puts exercises on a widget. It is imported late, so that Jupyter loads only when needed."""

from collections.abc import Iterable

from tabletop_widgets.frontends.widget import Table
from tabletop_widgets.game import game_of
from tabletop_widgets.session import roles
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.roles import Role
from tabletop_widgets.session.session import Session
from tabletop_widgets.text.languages import asked_for

from ..results.gradebook import Gradebook
from ..results.learner import WhoIsWorking
from ..trial import ExerciseLike
from . import (
    commands,  # noqa: F401 - importing them registers them.
    handing_in,  # noqa: F401 - importing them registers them.
)
from .exercise_guide import LEARNING, ExerciseGuide


def guided_table(
    guide: ExerciseGuide, more: Role = roles.READER, language: object = None, *, named: bool = False
) -> Table:
    """With `named`, no work is done until the learner has said who they are."""
    guide.who = WhoIsWorking(guide.gradebook, needed=named)
    session = Session(guide.sitting(), guide)
    viewer = Connection(
        session, roles.OWNER | LEARNING | {"name"} | more, language=asked_for(language)
    )
    return Table(viewer, game_of)


def lesson_table(
    exercises: Iterable[ExerciseLike], gradebook: Gradebook, language: object = None
) -> Table:
    return guided_table(ExerciseGuide(exercises, gradebook), language=language)
