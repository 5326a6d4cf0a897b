"""Games for exercises. `Olenon` names the course among its parts, so cannot be imported here."""

from typing import Any

from tabletop_widgets.engine.registry import game_class
from tabletop_widgets.game import Game

from ..engine import OlenonEngine


def new_game(**options: Any) -> Game:
    game: Game = game_class(OlenonEngine)(**options)
    return game


def at_position(**position: Any) -> Game:
    game: Game = game_class(OlenonEngine).position(**position)
    return game
