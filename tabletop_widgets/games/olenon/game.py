"""The public face of Olenon."""

from collections.abc import Sequence

from tabletop_widgets.engine.steps import Turn
from tabletop_widgets.game import Game

from .engine import OlenonEngine
from .odds.replies import reply_odds
from .parts import PARTS
from .rules.notation import read_said


class Olenon(Game, engine=OlenonEngine, parts=PARTS, built_in=True):
    """A game of Olenon: players 1 and 3 race 2 and 4 to empty a hand.

    The house rules are `set_leads` (ruling O1), `overfill` (O3), `next_starter` (O12) and
    the `points` needed to win. In `position()`, a `?` in a hand is a card that nobody has seen:
    it is dealt from the seed.

    >>> game = Olenon.position(hands=["1 5 5 6", "0 2 5 6 6", "0 0 3 4", "1 1 4 5"])
    >>> game.play("5 5")
    Player 1 leads two 5s to the empty middle. [O1, turn]
    >>> game.legal_moves()
    ['5', '6 6', 'pass']
    """

    def __init__(
        self,
        *,
        seed: int | None = None,
        names: Sequence[str] | None = None,
        set_leads: bool = True,
        overfill: bool = False,
        next_starter: str = "left",
        points: int = 2,
        **unknown: object,
    ) -> None:
        super().__init__(
            seed=seed,
            names=names,
            set_leads=set_leads,
            overfill=overfill,
            next_starter=next_starter,
            points=points,
            **unknown,
        )

    def say(self, player: int, cards: object) -> Turn:
        """Table talk: a player names cards that they hold. It must be true, and uses no turn.

        >>> Olenon.position(hands=["1 5", "6 6", "0 3", "1 4"]).say(2, "6 6")
        Player 2 tells everyone: “I hold two 6s.” Talk uses no turn. [table-talk, O13]
        """
        return self.play(read_said(player, cards))

    def reply_odds(self, move: object) -> dict[str, float]:
        """The exact chance, as the mover sees it, that the next player can answer in each way.

        >>> odds = Olenon.position(hands=["0 1 2 3 5 5 6"]).reply_odds("5 5")
        >>> {action: f"{chance:.1%}" for action, chance in odds.items()}
        {'update': '18.0%', 'olenon': '49.0%', 'reboot': '0.0%'}
        """
        return reply_odds(*self._foreseeing(move, None))
