"""The public face of Olenon."""

from typing import Self

from tabletop_widgets.engine.steps import Turn
from tabletop_widgets.game import Game

from .course.demo import DEMO
from .engine import OlenonEngine
from .odds.replies import reply_odds
from .parts import PARTS
from .rules.notation import read_said


class Olenon(Game, engine=OlenonEngine, parts=PARTS, built_in=True):
    """A game of Olenon: players 1 and 3 race 2 and 4 to empty a hand.

    Its house rules are keywords, which docs/olenon.md lists with their rulings. In `position()`,
    a `?` in a hand is a card that nobody has seen: it is dealt from the seed.

    >>> game = Olenon.position(hands=["1 5 5 6", "0 2 5 6 6", "0 0 3 4", "1 1 4 5"])
    >>> game.play("5 5")
    Player 1 leads two 5s. [O1, turn]
    >>> game.legal_moves()
    ['5', '6 6', 'pass']
    """

    @classmethod
    def demo(cls) -> Self:
        """A game with notes, which teaches a class the rules in about ten minutes.

        >>> table = Olenon.demo().show(present=True)
        """
        return cls._of(DEMO.played(cls._engine))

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
