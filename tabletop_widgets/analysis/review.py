"""Judges one seat's moves in one round, by what that seat could know, a piece at a time."""

from collections.abc import Iterator, Sequence
from math import hypot
from random import Random
from typing import Any, NamedTuple

from ..engine.protocol import AnyEngine
from ..engine.record import Record
from ..engine.tree import Node
from .comparing import NO_LOSS, chance, compare
from .intervals import Estimate
from .reasons import Contrast, Reasons
from .search import rank

MARKS = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}
ABOUT_AS_GOOD = MARKS["inaccuracy"]

# Each job's playouts or deals, in units of the engine's `playouts`: for a round, and the least and
# most for one move. So a round costs much the same at any length, unless it is very long.
_SCOUTING, _MEASURING = (10, 0.3, 2.5), (7, 0.2, 2.5)
_ROUGH, _CHART = (3.2, 0.05, 0.8), (4, 0.02, 0.4)
_SUSPECT = 0.02  # A move that scouting puts less far behind is not worth a close look.
_POINTS_A_PIECE = 8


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
        self.chances: list[float] = []  # After each node, with simple play from there on.
        self.effort: dict[int, tuple[int, int]] = {}  # Playouts scouted with, and deals measured.
        self._seed = seed
        self._own = [
            n
            for n, node in enumerate(nodes)
            if n and node.player == player and not record.talk.speaker(node.move)
        ]
        self._choices = [n for n in self._own if len(self.view_before(n).legal_moves) > 1]
        self._gains: list[Estimate] = []
        self._known: dict[int, float] = {}
        self.pieces = 2 * len(self._choices) + len(range(0, len(nodes), _POINTS_A_PIECE))

    @property
    def marked(self) -> list[int]:
        return [n for n, judged in self.moves.items() if judged.mark]

    @property
    def skill(self) -> float:
        """What the player's choices added to their chance, or 0 if that is within its error.

        The rest of the way from the first chance to the last is luck, and the others' moves.
        """
        added = sum(gain.value for gain in self._gains)
        return added if abs(added) > hypot(*((g.high - g.low) / 2 for g in self._gains)) else 0.0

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
            self._measure(n, rival, deals, rough)
            yield
        for first in range(0, len(self.nodes), _POINTS_A_PIECE):
            for n in range(first, min(first + _POINTS_A_PIECE, len(self.nodes))):
                self.chances.append(self._chance_after(n))
            yield

    def _measure(self, n: int, rival: str, deals: int, rough: int) -> None:
        engine, view, move = self.engine, self.view_before(n), self.nodes[n].move
        found = compare(engine, view, move, rival, self.rng("measure", n), deals, rough)
        self._gains.append(found.gain)
        self._known[n - 1] = min(1.0, max(0.0, found.chance - found.gain.value))
        if not Reasons.of(engine).guesses_out_of_turn:
            self._known[n] = found.chance
        if found.loss.value > 0:
            mark = mark_for(found.loss)
            why = mark and Reasons.of(engine).fault(Contrast(engine, view, move, rival, self.names))
            self.moves[n] = self.moves[n]._replace(best=rival, loss=found.loss, mark=mark, why=why)

    def _chance_after(self, n: int) -> float:
        engine, nodes, player = self.engine, self.nodes, self.player
        if self.finished and n == len(nodes) - 1:
            return float(engine.won(nodes[0].state, nodes[n].state, player))
        if n in self._known:
            return self._known[n]
        if nodes[n].state.to_move != player and not Reasons.of(engine).guesses_out_of_turn:
            return self.chances[-1] if n else next(iter(self._known.values()), 1 / engine.players)
        view, deals = engine.view(nodes[n].state, player), self._share(_CHART, len(nodes))
        return chance(engine, view, player, self.rng("chart", 0), deals)

    def loss_of(self, n: int, move: str) -> float:
        """What another try at a move would lose against the best, on deals of its own."""
        judged = self.moves[n]
        if move in (judged.move, judged.best):
            return judged.loss.value if move == judged.move else 0.0
        view, rng, deals = self.view_before(n), self.rng("retry", n), self._share(_MEASURING, 1)
        return compare(self.engine, view, move, judged.best, rng, deals).loss.value
