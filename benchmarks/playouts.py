"""`search` against the same search with playouts that follow `greedy`, in rounds of Olenon."""

import time
from collections.abc import Callable, Iterator, Sequence
from random import Random

from tabletop_widgets import Olenon, tournament
from tabletop_widgets.analysis.coach.search import percent, rank
from tabletop_widgets.analysis.playouts import Playouts
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.trace import UNTRACED
from tabletop_widgets.games.olenon.coach.bots import largest_lowest
from tabletop_widgets.games.olenon.engine import OlenonEngine
from tabletop_widgets.games.olenon.rules.state import State
from tabletop_widgets.games.olenon.rules.view import View

from .report import Row

Bot = Callable[[View, Random], str]


class _GreedyPlayouts(Playouts):
    """On one working copy, as ours are, so that neither side has the quicker rules."""

    engine: OlenonEngine

    def playout(self, state: State, player: int, rng: Random, most: int) -> State:
        def choose(moves: Sequence[str], rng: Random) -> str:
            return largest_lowest(moves)

        return self.engine.play_on(state, UNTRACED, choose, rng, most)[0]


def _rival(playouts: int) -> Bot:
    class WithGreedyPlayouts(OlenonEngine):
        __parts__ = dict(OlenonEngine.__parts__) | {Playouts: _GreedyPlayouts}

    return _searcher(WithGreedyPlayouts(points=1), playouts)


def _searcher(engine: OlenonEngine, playouts: int) -> Bot:
    def choose(view: View, rng: Random) -> str:
        move, *others = view.legal_moves
        return rank(engine, view, rng, playouts)[0].move if others else move

    return choose


def _choices(engine: OlenonEngine, rounds: int) -> list[View]:
    """The positions of a few rounds in which there is more than one move."""
    views, rng = [], Random(0)
    for seed in range(rounds):
        state = Record(engine, seed).state
        while state.to_move:
            views.append(engine.view(state, state.to_move))
            state = engine.apply(state, engine.playout_move(state, state.to_move, rng), UNTRACED)
    return [view for view in views if len(view.legal_moves) > 1]


def _milliseconds(bots: Sequence[Bot], views: Sequence[View]) -> list[float]:
    """Each bot's CPU time for a choice. They take turns, so that both meet the same load."""
    spent, rng = [0.0] * len(bots), Random(0)
    for view in views:
        for n, bot in enumerate(bots):
            started = time.process_time()
            bot(view, rng)
            spent[n] += time.process_time() - started
    return [1000 * seconds / len(views) for seconds in spent]


def against_greedy_playouts(rounds: int = 600, timed_rounds: int = 5) -> Iterator[Row]:
    engine = OlenonEngine(points=1)
    search, views = _searcher(engine, engine.playouts), _choices(engine, timed_rounds)
    ours, theirs = _milliseconds([search, _rival(engine.playouts)], views)
    playouts = round(engine.playouts * ours / theirs)
    rival = _rival(playouts)
    ours, theirs = _milliseconds([search, rival], views)
    bots: dict[str, Bot | str] = {"search": "search", "rival": rival}
    result = tournament(Olenon, bots, games=rounds, seconds=30, progress=False, points=1)
    assert not result.failures, result.failures
    (rate,) = [row["win_rate"] for row in result.standings if row["bot"] == "search"]
    yield Row(
        "Olenon rounds won by search against itself with greedy playouts",
        f"{percent(rate)} of {rounds}; a choice takes {ours:.0f} ms and {theirs:.0f} ms"
        f" ({playouts} playouts)",
        rate.value >= 0.54,
    )
