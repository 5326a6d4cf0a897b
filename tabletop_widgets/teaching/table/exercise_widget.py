"""Puts exercises on a widget. It is imported late, so that Jupyter loads only when needed."""

from collections.abc import Iterable

from tabletop_widgets.frontends.commands import TABLE_COMMANDS
from tabletop_widgets.frontends.widget import Table
from tabletop_widgets.game import game_of
from tabletop_widgets.session.command import Commands, by_name
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.session import Session
from tabletop_widgets.text.languages import asked_for

from ..results.gradebook import Gradebook
from ..results.learner import WhoIsWorking
from ..trial import ExerciseLike
from .commands import LEARNING
from .exercise_guide import ExerciseGuide
from .handing_in import SayName


def guided_table(
    guide: ExerciseGuide, language: object = None, *, more: Commands | None = None
) -> Table:
    guide.who = WhoIsWorking(guide.gradebook, needed=guide.needs_a_name)
    session = Session(guide.seated_game(), guide)
    commands = {**TABLE_COMMANDS, **LEARNING, **by_name(SayName), **(more or {})}
    return Table(Connection(session, commands, language=asked_for(language)), game_of)


def lesson_table(
    exercises: Iterable[ExerciseLike], gradebook: Gradebook, language: object = None
) -> Table:
    return guided_table(ExerciseGuide(exercises, gradebook), language)
