"""A shorthand for writing the course."""

from typing import Any

from tabletop_widgets.game import Game

from ..feedback.explanations import Goal
from .challenge import Challenge


def one_turn(
    id: str, title: str, game: Game, goal: str, check: Goal, hint: str, shown: str = "", **more: Any
) -> Challenge:
    """A challenge that is judged on one turn, with no replies to distract from it.

    Where several moves solve it, `shown` is the one that the hint leads to.
    """
    made = Challenge(game, goal, check, id=id, title=title, hint=hint, limit=1, bots=None, **more)
    made.chosen_solution = [shown] if shown else []
    return made
