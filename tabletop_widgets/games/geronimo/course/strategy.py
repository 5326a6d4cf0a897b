"""What the strategy chapter says of a race, around its advice and its figures."""

from pathlib import Path

from tabletop_widgets.teaching.course.strategy import Strategy
from tabletop_widgets.text.messages import _


class GeronimoStrategy(Strategy):
    folder = Path(__file__).parent

    @staticmethod
    def record(wins: int) -> str:
        return _(
            "In Gerónimooo!!!, the advice wins {wins} races in 100 against three of our"
            " usual bots, which share the rest.",
            wins=wins,
        )

    @staticmethod
    def worth(points: str) -> str:
        return _("This advice wins {points} more races in 100.", points=points)
