"""`search` against the same search with playouts that follow `greedy`, in rounds of Olenon."""

from collections.abc import Iterator, Sequence
from random import Random

from tabletop_widgets.analysis.coach.search import rank
from tabletop_widgets.analysis.playouts import Playouts
from tabletop_widgets.engine.trace import UNTRACED
from tabletop_widgets.games.olenon.coach.bots import largest_lowest
from tabletop_widgets.games.olenon.engine import OlenonEngine
from tabletop_widgets.games.olenon.rules.state import State

from .equal_time import EqualTimeMatch
from .report import Row


class _GreedyPlayouts(Playouts):
    """On one working copy, as ours are, so that neither side has the quicker rules."""

    engine: OlenonEngine

    def playout(self, state: State, player: int, rng: Random, most: int) -> State:
        def choose(moves: Sequence[str], rng: Random) -> str:
            return largest_lowest(moves)

        return self.engine.play_on(state, UNTRACED, choose, rng, most)[0]


def greedy_playouts_match() -> EqualTimeMatch:
    class WithGreedyPlayouts(OlenonEngine):
        __parts__ = dict(OlenonEngine.__parts__) | {Playouts: _GreedyPlayouts}

    theirs = WithGreedyPlayouts(points=1)

    def rival(state: State, playouts: int, rng: Random) -> str:
        assert state.to_move
        return rank(theirs, theirs.view(state, state.to_move), rng, playouts)[0].move

    return EqualTimeMatch(OlenonEngine(points=1), rival, theirs.playouts)


def against_greedy_playouts(rounds: int = 600) -> Iterator[Row]:
    match = greedy_playouts_match().play(rounds)
    measure = "Olenon rounds won by search against itself with greedy playouts"
    yield Row(measure, str(match), match.rate.value >= 0.54)
