"""The positions of the race's exercises."""

from typing import Any

from tabletop_widgets.game import Game

from ..rules.state import COLOURS
from .new_games import at_position


def holding(hand: str, players: int = 4, **position: Any) -> Game:
    """Player 1 is red, unless the position says otherwise."""
    usual = {"hands": [hand, *["green+1 green-1"] * (players - 1)], "identities": COLOURS[:players]}
    return at_position(**usual | position)
