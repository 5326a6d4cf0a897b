"""A position and some moves, tried out as a game."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tabletop_widgets.engine.chance import shuffle_piles
from tabletop_widgets.engine.parts import Editing
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.trace import Event

from .shrinking import Position
from .wanted import Condition


class Case(NamedTuple):
    position: Position
    moves: tuple[str, ...]
    steps: Sequence[Event]  # Up to the next deal.


def case_of(record: Record) -> Case:
    """Of a record that starts at a position."""
    engine, (root, *line) = record.engine, record.tree.line
    deal = engine.deal_number(root.state)
    steps = [e for node in line for e in node.events if engine.deal_number(e.state) == deal]
    return Case(engine.to_dict(root.state), tuple(node.move for node in line), steps)


class Builder:
    """Makes games from proposals. A game's code, and a user's, may fail on what play never gives.

    So an error here only means that a proposal will not do.
    """

    def __init__(self, engine: AnyEngine, seed: int = 0) -> None:
        self.engine, self.seed = engine, seed
        self.work = 0  # Positions read and moves played.
        self._piles = shuffle_piles(engine.piles(), seed, 1)

    def state(self, position: Position) -> Any:
        """None unless the position is legal, has nothing odd about it, and can be played on."""
        self.work += 1
        try:
            state = self.engine.position(position, self._piles)
            fit = state.to_move and not Editing.of(self.engine).remarks(state)
            return state if fit and self.engine.moves(state) else None
        except Exception:
            return None

    def game(self, state: Any, moves: Sequence[str]) -> Record | None:
        record = Record(self.engine, self.seed, None, state)
        return record if all(self.plays(record, move) for move in moves) else None

    def plays(self, record: Record, move: str) -> bool:
        self.work += 1
        try:
            # Wording a refusal takes far longer than playing a move.
            if move not in record.legal_moves(record.state) and not record.talk.speaker(move):
                return False
            record.play(move)
        except Exception:
            return False
        return True


def passes(condition: Condition, record: Record) -> bool:
    try:
        return bool(condition(record))
    except Exception:
        return False
