"""The public face of Gerónimooo!!!."""

from collections.abc import Mapping, Sequence
from typing import Self

from tabletop_widgets.formats.files import FilePath
from tabletop_widgets.game import Game

from .course.demo import DEMO
from .engine import GeronimoEngine
from .parts import PARTS


class Geronimo(Game, engine=GeronimoEngine, parts=PARTS, built_in=True):
    """A game of Gerónimooo!!! for 2 to 5 players; the fifth brings the zombies.

    The default deck is our reconstruction, since the rulebook does not list the cards. Pass
    your own as `deck`: a CSV file of card and count, or a dict. Its house rules are keywords,
    which docs/geronimo.md lists with their rulings.

    >>> race = Geronimo.position(hands=["red+2", "blue+1"], path={2: "red+2", 4: "brain"})
    >>> race.after("red+2").to_dict()["lemmings"]["red"]
    4
    """

    def __init__(
        self,
        players: int = 4,
        *,
        seed: int | None = None,
        names: Sequence[str] | None = None,
        deck: FilePath | Mapping[str, int] | Sequence[str] | None = None,
        **house_rules: object,
    ) -> None:
        super().__init__(seed=seed, names=names, players=players, deck=deck, **house_rules)

    @classmethod
    def demo(cls) -> Self:
        """A game with notes, which teaches a class the rules in about ten minutes.

        >>> table = Geronimo.demo().show(present=True)
        """
        return cls._of(DEMO.played(cls._engine))
