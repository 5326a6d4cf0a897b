"""How bots think about Olenon."""

from collections.abc import Sequence

from ..rules.state import PASS
from ..rules.view import View


def largest_lowest(moves: Sequence[str]) -> str:
    """Moves come lowest first with the pass last, and max() keeps the first of equals."""
    if moves[-1] == PASS:
        moves = moves[:-1]
    return max(moves, key=len) if moves else PASS


def greedy(view: View) -> tuple[str, str]:
    """It gives no rule in words, as hints teach the advice, which plays better."""
    return largest_lowest(view.legal_moves), ""
