"""Finds a small position in which two sets of rules part."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from tabletop_widgets import limits
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.referee import Referee
from tabletop_widgets.engine.trace import UNTRACED

from ..coach.bots import Bot, Chooser, chooser
from .paired_games import Engines, line_of, same_position


def _parts(other: Referee, before: Any, move: str, after: Any) -> bool:
    """Whether other rules refuse a move, or make something else of it."""
    return move not in other.engine.moves(before) or not same_position(
        other.engine, after, other.after(before, move, UNTRACED)
    )


def _parts_at_head(record: Record, other: AnyEngine) -> bool:
    head = record.tree.head
    if head.parent is None:
        return False
    before = head.parent.state
    if not _parts(Referee(other, record.seed, record.deals, None), before, head.move, head.state):
        return False
    try:
        other.position(record.engine.to_dict(before), record.deal(1))
    except ValueError:  # The position itself cannot come up under the other rules.
        return False
    return True


def _partings(
    engine: AnyEngine, other: AnyEngine, seed: int, choosers: list[Chooser]
) -> Iterator[Record]:
    referee, moves, before = Referee(other, seed, {}, None), [], None
    for move, state in line_of(engine, seed, choosers, limits.BOT_MOVES):
        if move:
            moves.append(move)
            if _parts(referee, before, move, state):
                record = Record(engine, seed)
                for made in moves:
                    record.push(made)
                if _parts_at_head(record, other):
                    yield record
                return
        before = state


def find_parting(engines: Engines, games: Iterable[tuple[int, Sequence[Bot]]]) -> Record | None:
    """A game stopped before such a move, from the first of these seeds and bots to have one.

    It is under the first rules, unless only the second allow the move.
    """
    for seed, bots in games:
        for engine, other in (engines, engines[::-1]):
            choosers = [chooser(engine, bot) for bot in bots]
            for found in _partings(engine, other, seed, choosers):
                return _rewound(found, other)
    return None


def _rewound(record: Record, other: AnyEngine) -> Record:
    record.go_to(record.tree.head.parent or record.tree.head)
    return record
