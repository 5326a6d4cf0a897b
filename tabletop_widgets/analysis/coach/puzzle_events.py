"""Things that may follow a move, by which a puzzle says why one move beats another."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple

from tabletop_widgets.engine.parts import Part

# An event is given as a reason only if it tells two moves apart by so many points.
TELLING = 10


class Sequel(NamedTuple):
    """How one guessed deal went on after a player's move."""

    player: int
    next_turn: Any  # The state at that player's next turn, or None if they had no other.
    turns: int  # How many more they had.
    end: Any
    won: bool


class PuzzleEvent(NamedTuple):
    """`likelier` and `rarer` say how it follows the move made, beside another move."""

    welcome: bool
    seen: Callable[[Sequel], object]
    likelier: str
    rarer: str
    hint: str


def lost_at_once(sequel: Sequel) -> bool:
    return not sequel.won and not sequel.turns


def won_soon(sequel: Sequel) -> bool:
    return sequel.won and sequel.turns <= 1


class PuzzleEvents(Part):
    by_id: ClassVar[Mapping[str, PuzzleEvent]] = {}  # Those that explain the most come first.

    @classmethod
    def _gaps(cls, better: Mapping[str, int], worse: Mapping[str, int]) -> list[tuple[str, int]]:
        return [
            (id, (better[id] - worse[id]) * (1 if event.welcome else -1))
            for id, event in cls.by_id.items()
        ]

    @classmethod
    def telling(cls, better: Mapping[str, int], worse: Mapping[str, int]) -> tuple[str, int]:
        """The event that speaks most for the better of two moves, and by how many points."""
        return max(cls._gaps(better, worse), key=lambda gap: gap[1])

    @classmethod
    def plainest(cls, better: Mapping[str, int], worse: Mapping[str, int]) -> tuple[str, int]:
        """The first event that speaks for it nearly as much."""
        most = cls.telling(better, worse)
        enough = max(TELLING, most[1] * 2 / 3)
        return next((gap for gap in cls._gaps(better, worse) if gap[1] >= enough), most)
