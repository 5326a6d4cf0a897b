"""Shorthands for writing the course."""

from typing import Any

from tabletop_widgets.game import Game

from ..feedback.explanations import Goal
from .challenge import Challenge
from .exercise import Exercise


def one_turn(
    id: str, title: str, game: Game, goal: str, check: Goal, hint: str, shown: str = "", **more: Any
) -> Challenge:
    """A challenge that is judged on one turn, with no replies to distract from it.

    Where several moves solve it, `shown` is the one that the hint leads to.
    """
    made = Challenge(game, goal, check, id=id, title=title, hint=hint, limit=1, bots=None, **more)
    made.chosen_solution = [shown] if shown else []
    return made


def taught(
    lesson: str,
    exercise: Exercise,
    *,
    asked: str = "",
    explains: str = "",
    withheld: tuple[str, ...] = (),
    open_cards: bool = False,
) -> Exercise:
    """An exercise with the sentence that teaches it, and `asked` in place of a question's words.

    None of this changes what results record of the position, so earlier ones still fit it.
    """
    exercise.lesson, exercise.goal = lesson, asked or exercise.goal
    exercise.explains, exercise.withheld = tuple(explains.split()), withheld
    exercise.own_cards_only = not open_cards
    return exercise
