"""Where a game's other lines would show a seat what the line in play has not.

The unseen cards are dealt afresh many times. A move is harmless if it can be made in every one of
those deals, and looks the same from the seat in each.
"""

from collections.abc import Iterator, Set
from typing import Any

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.steps import IllegalMove
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.reading import one_of

from .redeals import dealing_rng, deals_at, redealer

# What is hidden in one deal of ten slips through all of these once in 40,000 times.
_DEALS = 100


def _sight(record: Record, state: Any, move: str, seat: Seat) -> tuple[list[Any], Any]:
    """What the seat sees at each step of a move, and the state after it."""
    after, trace = record.referee.traced(state, record.check(move, state))
    states = [*(event.state for event in trace.events), after]
    return [record.engine.view(state, seat) for state in states], after


def _twins(record: Record, seat: Seat, forks: list[Node]) -> Iterator[tuple[Record, list[Any]]]:
    """Other deals, each with its state at every fork."""
    redeal = redealer(record, seat)
    for seed in range(_DEALS):
        twin, rng = redeal(seed), dealing_rng(seed)
        if twin.tree.head.depth == record.tree.head.depth:
            yield twin, [twin.tree.line[fork.depth].state for fork in forks]
        else:  # A kit game's redeals have no moves, so only what was known at the fork counts.
            yield twin, [deals_at(record.engine, fork, seat).state(rng) for fork in forks]


def telling(record: Record, seat: Seat, witnessed: Set[int] = frozenset()) -> set[int]:
    """The ids of the moves that a seat must not be shown, with all that follow them."""
    tree = record.tree
    kept = {node for node in tree.nodes.values() if not tree.on_line(node)}
    aside = {node.id for node in kept} - witnessed
    if seat == "all" or not aside:
        return set()
    forks = [node for node in tree.line if not kept.isdisjoint(node.children)]
    real: dict[Node, list[Any]] = {}
    try:
        for twin, states in _twins(record, seat, forks):
            waiting = [*zip(forks, states, strict=True)]
            while waiting:
                parent, state = waiting.pop()
                for node in (child for child in parent.children if child in kept):
                    real[node] = real.get(node) or _sight(record, parent.state, node.move, seat)[0]
                    try:
                        views, after = _sight(twin, state, node.move, seat)
                    except IllegalMove:
                        views, after = [], None
                    if views == real[node]:
                        waiting.append((node, after))
                    else:
                        kept.difference_update(node.subtree())
            if not kept:
                break
    except ValueError:  # The cards cannot be dealt afresh, so nothing is known to be harmless.
        return aside
    return aside - {node.id for node in kept}


def shown_to(record: Record, seat: Seat, branches: object) -> Record:
    """A copy whose other lines stop before they show what the seat's own line has not.

    With `branches`, they are kept whole.
    """
    whole = one_of(branches, "branches", (False, True))
    with record.lock:
        return record.copy(() if whole else telling(record, seat))
