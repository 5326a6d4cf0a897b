"""Games for exercises. `Geronimo` names the course among its parts, so cannot be imported here."""

from typing import Any

from tabletop_widgets.engine.registry import game_class
from tabletop_widgets.game import Game

from ..engine import GeronimoEngine


def new_game(players: int = 4, **options: Any) -> Game:
    game: Game = game_class(GeronimoEngine)(players, **options)
    return game


def at_position(**position: Any) -> Game:
    game: Game = game_class(GeronimoEngine).position(**position)
    return game
