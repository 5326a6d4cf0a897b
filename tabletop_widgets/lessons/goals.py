"""Shorthands for writing the course."""

from collections.abc import Callable
from typing import Any

from ..game import Game
from .challenge import Challenge

Check = Callable[[Any], object]


def fired(rule: str) -> Check:
    return lambda game: rule in game.last_turn.rules


def has(**position: object) -> Check:
    return lambda game: all(game.to_dict()[key] == value for key, value in position.items())


def one_turn(
    id: str, title: str, game: Game, goal: str, check: Check, hint: str, **more: Any
) -> Challenge:
    """A challenge that is judged on one turn, with no replies to distract from it."""
    return Challenge(game, goal, check, id=id, title=title, hint=hint, limit=1, bots=None, **more)
