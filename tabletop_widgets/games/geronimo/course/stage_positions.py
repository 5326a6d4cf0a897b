"""The positions of the race's exercises."""

from typing import Any

from ..game import Geronimo
from ..rules.state import COLOURS


def holding(hand: str, players: int = 4, **position: Any) -> Geronimo:
    """Player 1 is red, unless the position says otherwise."""
    usual = {"hands": [hand, *["green+1 green-1"] * (players - 1)], "identities": COLOURS[:players]}
    return Geronimo.position(**usual | position)
