"""A game as numbers, for agents that learn."""

from collections.abc import Iterable, Sequence
from typing import Any

from tabletop_widgets.engine.parts import Part
from tabletop_widgets.text.messages import _


def one_hot(value: object, choices: Iterable[object]) -> list[float]:
    """All zeros for a value that is none of the choices, such as None for what is hidden."""
    return [float(value == choice) for choice in choices]


def from_seat(seat: int, players: int) -> list[int]:
    """The players in turn order, starting at a seat, so that one agent can sit anywhere."""
    return [(seat + n - 1) % players + 1 for n in range(players)]


class Encoding(Part):
    """A game's moves and views for `envs`.

    >>> class NimEncoding(Encoding):
    ...     moves, features = lambda self: ["1", "2"], lambda self, view: [view.stones / 7]
    """

    def moves(self) -> Sequence[str]:
        """Every move that can ever be legal under these settings, in a fixed order."""
        raise ValueError(_("{game} has no environment for agents.", game=self.engine.title))

    def features(self, view: Any) -> list[float]:
        """A player's view as numbers from 0 to 1, always as many."""
        raise NotImplementedError
