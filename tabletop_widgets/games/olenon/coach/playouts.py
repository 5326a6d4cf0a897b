"""How everybody plays on from a guessed deal, when a hint or a review weighs a move."""

from collections.abc import Sequence
from random import Random

from tabletop_widgets.analysis.playouts import Playouts
from tabletop_widgets.engine.chance import pick
from tabletop_widgets.engine.trace import UNTRACED, Trace

from ..rules.rules import Resolver, Rules
from ..rules.state import PASS, State


def _blocks(middle: str, moves: Sequence[str]) -> Sequence[str]:
    """The plays that make a pile of two or more, or failing those the highest."""
    plays = [move for move in moves if move != PASS]
    return [play for play in plays if len(play) > 1 or play in middle] or plays[-1:]


def playout_move(table: State | Resolver, moves: Sequence[str]) -> str:
    """Play the lowest number, all of it, but block an opponent who is down to one card.

    This is the advice without the 6 for a partner, written for speed. It only chooses among
    the legal `moves`, which come lowest and fewest first, so it suits any house rules.
    """
    if len(moves) == 1:
        return moves[0]
    player, hands, passed = table.to_move, table.hands, table.passed
    assert player
    left, right = player % 4, player - 2
    if (len(hands[left]) == 1 and not passed[left]) or (
        len(hands[right]) == 1 and not passed[right]
    ):
        moves = _blocks(table.middle, moves)
    best = moves[0]
    lowest = best[0]
    for move in moves:
        if move[0] != lowest:
            break
        best = move
    return best


class OlenonPlayouts(Playouts):
    engine: Rules

    def at_random(self, state: State, trace: Trace, rng: Random, most: int) -> tuple[State, int]:
        return self.engine.play_on(state, trace, pick, rng, most)

    def playout(self, state: State, player: int, rng: Random, most: int) -> State:
        table, moves = Resolver(self.engine, state, UNTRACED), self.engine.moves
        for _ in range(most):
            if not table.to_move:
                break
            table.make(playout_move(table, moves(table)))
        return table.state()
