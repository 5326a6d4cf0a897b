"""Judges one seat's moves in one round, by what that seat could know, a piece at a time."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.trace import UNTRACED
from tabletop_widgets.engine.tree import Node

from ..intervals import Estimate
from .move_comparison import NO_LOSS, chance, compare, in_hundred
from .reasons import Contrast, Reasons, Wins
from .search import rank

MARKS = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}
ABOUT_AS_GOOD = in_hundred(MARKS["inaccuracy"])

# Each job's playouts or deals, in units of the engine's `playouts`: for a round, and the least and
# most for one move. So a round costs much the same at any length, unless it is very long.
_SCOUTING, _MEASURING = (10, 0.3, 2.5), (7, 0.2, 2.5)
_ROUGH, _CHART = (3.2, 0.05, 0.8), (4, 0.02, 0.4)
_SUSPECT = 0.02  # A move that scouting puts less far behind is not worth a close look.
_POINTS_A_PIECE = 8
_GLIMPSES = 12  # Guessed deals enough to tell whether a move turns up a hidden card.


class Judged(NamedTuple):
    """One move: the best found, the chance to win that was lost, its mark, and the reason."""

    turn: int
    move: str
    best: str
    loss: Estimate
    mark: str
    why: str


def mark_for(loss: Estimate) -> str:
    """The gravest mark that the whole interval reaches."""
    return next((mark for mark, least in MARKS.items() if loss.low >= least), "")


def rounds_of(record: Record) -> list[list[Node]]:
    """The line in play, cut at each deal. A round is the node that dealt it, then its moves."""
    deal, line = record.engine.deal_number, record.tree.line
    rounds = [[line[0]]]
    for node in line[1:]:
        rounds[-1].append(node)
        if node.state.to_move and deal(node.state) != deal(rounds[-1][0].state):
            rounds.append([node])
    return [nodes for nodes in rounds if len(nodes) > 1]


def is_finished(engine: AnyEngine, nodes: Sequence[Node]) -> bool:
    first, last = nodes[0].state, nodes[-1].state
    return not last.to_move or engine.deal_number(first) != engine.deal_number(last)


def scout(engine: AnyEngine, view: Any, move: str, rng: Random, playouts: int) -> tuple[str, float]:
    """The move that looks best, and by how much. Being chosen flatters it, so measure it anew."""
    ranking = rank(engine, view, rng, playouts)
    played = next((row.chance.value for row in ranking if row.move == move), 0.0)
    return ranking[0].move, ranking[0].chance.value - played


class RoundReview:
    """Moves are known by their place in `nodes`. The results are whole once `work` has run out."""

    def __init__(self, record: Record, nodes: Sequence[Node], player: int, seed: int = 0) -> None:
        self.engine, self.names = record.engine, record.names
        self.nodes, self.player = nodes, player
        self.finished = is_finished(self.engine, nodes)
        self.moves: dict[int, Judged] = {}
        # Every figure that is told or drawn comes from these two, in wins out of 100.
        self.wins: dict[int, Wins] = {}  # For each marked move.
        self.percents: list[int] = []  # After each node.
        self.effort: dict[int, tuple[int, int]] = {}  # Playouts scouted with, and deals measured.
        self._seed = seed
        self._own = [
            n
            for n, node in enumerate(nodes)
            if n and node.player == player and not record.talk.speaker(node.move)
        ]
        self._choices = [n for n in self._own if len(self.view_before(n).legal_moves) > 1]
        self._known: dict[int, int] = {}  # The points of the chart that a move's measure gives.
        self.pieces = 2 * len(self._choices) + len(range(0, len(nodes), _POINTS_A_PIECE))

    @property
    def marked(self) -> list[int]:
        return [*self.wins]

    def view_before(self, n: int) -> Any:
        return self.engine.view(self.nodes[n - 1].state, self.player)

    def rng(self, job: str, n: int) -> Random:
        # The deal's own seed stays out of it, since that would tell of the hidden cards.
        return Random(f"{self._seed}/{job}/{n}")

    def _share(self, budget: tuple[float, float, float], among: int) -> int:
        whole, least, most = budget
        return max(8, round(self.engine.playouts * max(least, min(most, whole / max(1, among)))))

    def work(self) -> Iterator[None]:
        """Yields after each of its `pieces`."""
        for n in self._own:
            move = self.nodes[n].move
            self.moves[n] = Judged(self.nodes[n].turn, move, move, NO_LOSS, "", "")
        playouts, rivals = self._share(_SCOUTING, len(self._choices)), {}
        for n in self._choices:
            view, rng = self.view_before(n), self.rng("scout", n)
            rivals[n] = scout(self.engine, view, self.nodes[n].move, rng, playouts)
            yield
        # How many deals a move gets is settled before any of them is seen, which keeps it fair.
        suspects = [n for n, (_rival, lead) in rivals.items() if lead >= _SUSPECT]
        rough = self._share(_ROUGH, len(self._choices))
        for n, (rival, _lead) in rivals.items():
            deals = self._share(_MEASURING, len(suspects)) if n in suspects else rough
            self.effort[n] = playouts, deals
            self._measure(n, rival, deals)
            yield
        for first in range(0, len(self.nodes), _POINTS_A_PIECE):
            for n in range(first, min(first + _POINTS_A_PIECE, len(self.nodes))):
                self.percents.append(self._percent_after(n))
            yield

    def _measure(self, n: int, rival: str, deals: int) -> None:
        engine, view, move = self.engine, self.view_before(n), self.nodes[n].move
        found = compare(engine, view, move, rival, self.rng("measure", n), deals)
        wins = Wins(in_hundred(found.chance), in_hundred(found.rival))
        mark, why = mark_for(found.loss), ""
        if mark:
            self.wins[n] = wins
            why = Reasons.of(engine).fault(Contrast(engine, view, move, rival, self.names, wins))
        if found.loss.value > 0:
            self.moves[n] = self.moves[n]._replace(best=rival, loss=found.loss, mark=mark, why=why)
        # The chart falls from the better move's figure to that of a marked move, and is level
        # across any other, unless that turns something up.
        if n - 1 not in self.wins:
            self._known[n - 1] = wins.best if mark else wins.made
        if mark or not (Reasons.of(engine).guesses_out_of_turn and self._reveals(n)):
            self._known[n] = wins.made

    def _reveals(self, n: int) -> bool:
        engine, rng, move = self.engine, self.rng("glimpse", n), self.nodes[n].move
        sample = engine.sampler(self.view_before(n))
        first, *others = (
            engine.view(engine.apply(sample(rng), move, UNTRACED), self.player)
            for _n in range(_GLIMPSES)
        )
        return any(view != first for view in others)

    def _percent_after(self, n: int) -> int:
        engine, nodes, player = self.engine, self.nodes, self.player
        if self.finished and n == len(nodes) - 1:
            return 100 * engine.won(nodes[0].state, nodes[n].state, player)
        if n in self._known:
            return self._known[n]
        if nodes[n].state.to_move != player and not Reasons.of(engine).guesses_out_of_turn:
            even = in_hundred(1 / engine.players)
            return self.percents[-1] if n else next(iter(self._known.values()), even)
        view, deals = engine.view(nodes[n].state, player), self._share(_CHART, len(nodes))
        return in_hundred(chance(engine, view, player, self.rng("chart", 0), deals))

    def wins_of(self, n: int, move: str) -> int:
        """What another try at a marked move wins in 100, on the deals that the mark rests on."""
        judged, wins = self.moves[n], self.wins[n]
        if move in (judged.move, judged.best):
            return wins.made if move == judged.move else wins.best
        view, rng, deals = self.view_before(n), self.rng("measure", n), self.effort[n][1]
        return in_hundred(compare(self.engine, view, move, move, rng, deals).chance)
