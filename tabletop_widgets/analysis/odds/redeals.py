"""The deals that fit what one seat has seen, each as likely as any other."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from numbers import Real
from random import Random
from typing import Any, NamedTuple

from tabletop_widgets.engine.chance import game_seed, shuffle_piles
from tabletop_widgets.engine.filled_in import FilledIn, Filling, Pieces
from tabletop_widgets.engine.marks import seen_marks
from tabletop_widgets.engine.parts import Part
from tabletop_widgets.engine.protocol import AnyEngine, Piles, Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.trace import UNTRACED
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _

from ..intervals import Estimate, mean, share

SAMPLES = 4_000
_ENOUGH_TO_TELL = 100


class Stretch(NamedTuple):
    """The play of one deal. It has one state more than it has moves."""

    states: list[Any]
    moves: list[str]


class Retold(NamedTuple):
    """A stretch with other hidden cards. `piles` would deal `start`, if it began at a deal."""

    start: Any
    piles: Piles
    moves: Sequence[str]


class Deals(Part):
    """What a seat knows at the end of a stretch. This one leaves it to the engine's sampler.

    `loose` are filled pieces, to be dealt afresh even if the seat sees them.
    """

    def __init__(self, engine: Any, stretch: Stretch, seat: Seat, loose: Pieces = ()) -> None:
        self.loose = loose if seat == "all" else ()  # A sampler keeps all that its view shows.
        self.engine, self.stretch, self.seat = engine, stretch, seat
        self.view = engine.view(stretch.states[-1], seat)

    def state(self, rng: Random) -> Any:
        """The last state, with all that the seat has not seen dealt afresh."""
        if self.loose:
            left_out = {piece.keyword for piece in self.loose}
            position = self.engine.to_dict(self.stretch.states[-1]).items()
            piles = shuffle_piles(self.engine.piles(), rng.randrange(10**9), 1)
            return self.engine.position({k: v for k, v in position if k not in left_out}, piles)
        if self.seat == "all":
            return self.stretch.states[-1]
        if not self.view.to_move:
            raise ValueError(_("The game is over, so there is nothing to deal. Try undo()."))
        return self.engine.sampler(self.view)(rng)

    def supposing(self, player: int, move: str) -> Iterable[Any]:
        """Last states that the seat cannot rule out. If a player may have the move, one has it."""
        rng = dealing_rng(0)
        return (self.state(rng) for _n in range(SAMPLES))

    def retold(self, rng: Random) -> Retold | None:
        """Like `state`, but from the stretch's start. None if the game cannot work back."""
        return None

    def ways(self, move: str) -> Iterable[tuple[float, Any]] | None:
        """A state for each way that a move can go, with its chance. None if they are not known."""
        return [(1.0, self.stretch.states[-1])] if self.seat == "all" else None


def _stretches(engine: AnyEngine, line: Sequence[Node]) -> Iterator[Stretch]:
    stretch = Stretch([line[0].state], [])
    for before, node in pairwise(line):
        stretch.moves.append(node.move)
        if engine.deal_number(before.state) == engine.deal_number(node.state):
            stretch.states.append(node.state)
        else:
            stretch.states.append(engine.apply(before.state, node.move, UNTRACED))
            yield stretch
            stretch = Stretch([node.state], [])
    yield stretch


def deals_at(engine: AnyEngine, node: Node, seat: Seat, loose: Pieces = ()) -> Deals:
    line, number = [node], engine.deal_number(node.state)
    while (parent := line[-1].parent) and engine.deal_number(parent.state) == number:
        line.append(parent)
    (stretch,) = _stretches(engine, line[::-1])
    return Deals.of_kind(type(engine))(engine, stretch, seat, loose)


def dealing_rng(seed: int) -> Random:
    """Apart from the bots' luck and from the deal that this seed gives."""
    return Random(f"unseen {seed}")


def redealer(record: Record, seat: Seat) -> Callable[[int], Record]:
    """A function from a seed to a game in which the seat has seen just the same."""
    engine, kind = record.engine, Deals.of_kind(type(record.engine))
    with record.lock:
        line = [*record.tree.line]
    known = [kind(engine, stretch, seat) for stretch in _stretches(engine, line)]
    first = engine.deal_number(line[0].state) - 1 if record.from_position else 1
    notes = [
        (node.depth, node.note._replace(marks=(*seen_marks(record, node, seat),)))
        for node in line
        if node.note
    ]
    filled = Filling.of(engine).seen(record.filled_in.pieces, engine.view(line[0].state, seat))

    def redeal(seed: int) -> Record:
        rng = dealing_rng(seed)
        later = rng.randrange(10**9)  # The seed of the deals still to come.
        told = [retold for deals in known if (retold := deals.retold(rng))]
        if not told:
            return Record(engine, later, record.names, known[-1].state(rng))
        piles = dict(enumerate((retold.piles for retold in told), first))
        if record.from_position:
            del piles[first]
        start = told[0].start if record.from_position else None
        twin = Record(engine, later, record.names, start, piles)
        twin.filled_in = FilledIn(engine, filled)
        for retold in told:
            for move in retold.moves:
                twin.tree.extend(move, twin.referee.after(twin.state, move, UNTRACED))
        for depth, note in notes:
            twin.tree.line[depth].note = note
        return twin

    return redeal


def estimate(
    record: Record, seat: Seat, event: Callable[[Record], object], deals: int, seed: int
) -> Estimate:
    """How often an event is true or, if it gives numbers, their mean."""
    redeal = redealer(record, seat)
    results = (event(redeal(game_seed(seed, number))) for number in range(deals))
    values = [result if isinstance(result, Real) else bool(result) for result in results]
    numbers = [*map(float, values)]
    # A few counts may all be 0 or 1 by luck, and a share's interval would stop at 1.
    truths = all(isinstance(value, bool) for value in values)
    if truths or ({*numbers} == {0, 1} and deals >= _ENOUGH_TO_TELL):
        return share(numbers.count(1), deals)
    return mean(numbers)
