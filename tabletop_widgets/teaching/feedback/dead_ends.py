"""Searches what was still possible along a challenge's line, to find the move that lost it."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node

from .explanations import FailingLine
from .solver import Solver, allowance

# A learner is waiting, so this is well short of what a search for the solution may take.
_LINES = 4_000
_SECONDS = 2
_REMEMBERED = 2_000

Line = tuple[str, ...]  # Every move from the start, the bots' too.


class Continuations(NamedTuple):
    """The learner's moves that meet the goal from a position, or else every way that fails."""

    solution: Line = ()
    ways: tuple[FailingLine, ...] = ()


class LosingMove(NamedTuple):
    """A move after which no solution was left."""

    at: int  # Its index in the line.
    ways: tuple[FailingLine, ...]  # To go on after it.
    # Whether a solution was left before it. None if the search could not tell.
    solvable_before: bool | None


def line_to(node: Node) -> Line:
    moves = []
    while node.parent:
        moves.append(node.move)
        node = node.parent
    return tuple(reversed(moves))


class DeadEndSearch:
    """Talk has no end, so it is tried as a line's last word, and `remarks` times before that."""

    def __init__(
        self, fresh: Callable[[], Record], solver: Solver, seat: Seat, remarks: int
    ) -> None:
        self._fresh, self._solver, self._seat, self._remarks = fresh, solver, seat, remarks
        self._known: dict[Line, Continuations] = {}

    def played(self, line: Line) -> Record:
        record = self._fresh()
        for move in line:
            record.play(move)
        return record

    def continuations(
        self, line: Line, tried: Iterator[None] | None = None
    ) -> Continuations | None:
        """Of an open line, with the learner to move. None if the search cannot tell."""
        if found := self._known.get(line):
            return found
        try:
            found = self._search(self.played(line), tried or allowance(_LINES, _SECONDS))
        except Exception:  # Besides the limits, a teacher's check may fail on a line never played.
            return None
        if len(self._known) >= _REMEMBERED:
            self._known.clear()
        self._known[line] = found
        return found

    def _search(self, record: Record, tried: Iterator[None]) -> Continuations:
        engine, ways = record.engine, []
        waiting: deque[tuple[Node, Line, int]] = deque([(record.tree.head, (), self._remarks)])
        while waiting:
            node, moves, remarks = waiting.popleft()
            for move in [*engine.moves(node.state), *record.talk.remarks(node.state)]:
                next(tried)
                verdict, talk = self._solver.play(record, move, node), record.talk.speaker(move)
                if verdict == "solved":
                    return Continuations((*moves, move))
                if not verdict and (remarks or not talk):
                    waiting.append((record.tree.head, (*moves, move), remarks - bool(talk)))
                elif verdict and not talk and remarks == self._remarks:
                    views = (engine.view(state, self._seat) for state in (node.state, record.state))
                    ways.append(FailingLine((*moves, move), *views))
        return Continuations(ways=tuple(ways))

    def losing_move(self, line: Line, own: list[int]) -> LosingMove:
        """Of a line that failed, in which the learner made the moves at `own`.

        It looks back from the end, where the searches are smallest.
        """
        tried = allowance(_LINES, _SECONDS)
        ways: tuple[FailingLine, ...] = ()
        for index in reversed(own):
            before = self.continuations(line[:index], tried)
            if before is None or before.solution:
                return LosingMove(index, ways, True if before else None)
            ways = before.ways
        return LosingMove(own[-1], (), False)
