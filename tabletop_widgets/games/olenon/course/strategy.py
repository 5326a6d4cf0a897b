"""What the strategy chapter says of Olenon, around its advice and its figures."""

from pathlib import Path

from tabletop_widgets.teaching.course.strategy import Strategy
from tabletop_widgets.text.messages import _


class OlenonStrategy(Strategy):
    folder = Path(__file__).parent

    @staticmethod
    def record(wins: int) -> str:
        return _(
            "In Olenon, a team that follows the advice wins {wins} rounds in 100 against our"
            " usual bots.",
            wins=wins,
        )

    @staticmethod
    def worth(points: str) -> str:
        return _("This advice wins {points} more rounds in 100.", points=points)
