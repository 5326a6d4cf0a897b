"""Shrinks an example until nothing more can be taken away or made plainer."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tabletop_widgets.engine.faint import Faint
from tabletop_widgets.engine.record import Record

from .cases import Builder, Case, case_of, passes
from .shrinking import Position, Shrinking
from .wanted import Condition

_MOST_WORK = 100_000  # Positions read and moves played. Single rules take a few thousand.
_LONGEST_CUT = 8

_Proposal = tuple[Position, Sequence[str]]


def length(record: Record) -> int:
    """The steps of the latest move. Digressions count for more, and so does half a turn."""
    engine, head = record.engine, record.tree.head
    digressions = Shrinking.of(engine).digressions
    steps = sum(digressions.get(step.kind, 1) for step in head.events)
    left_open = head.state.to_move and engine.mid_turn(head.state)
    begun = head.parent and engine.mid_turn(head.parent.state)
    return steps + 3 * bool(left_open) + 10 * bool(begun)


class Shrinker:
    """Keeps any proposal that still holds and sorts before the best so far, so it always ends."""

    def __init__(
        self,
        found: Record,
        holds: Condition,
        *,
        any_move: bool = True,
        fewest_steps: bool = False,
        tick: Callable[[], object] = lambda: None,
    ) -> None:
        self._found, self._holds, self._any_move, self._tick = found, holds, any_move, tick
        self._fewest_steps = fewest_steps
        self._part = Shrinking.of(found.engine)
        self._builder = Builder(found.engine)
        self._case = Case({}, (), ())
        self._size: tuple[Any, ...] = ()
        self._state: Any = None  # At its position.
        self._pieces = 0
        self._choices: list[int] = []  # Where each move stands among the legal ones.
        self.finished = False  # Whether it stopped because no proposal was left.

    def run(self) -> Record:
        """The found record itself if no position can stand for it, as with a deal."""
        if not self._start():
            return self._found
        self.finished = self._shrinks_fully()
        moves = self._case.moves
        record = self._builder.game(self._state, moves)
        assert record
        record.names, record.faint = self._found.names, Faint(self._faint_keys(), moves)
        return record

    def _start(self) -> bool:
        """From the latest position that will do. The seed matters only to later deals."""
        engine, line = self._found.engine, self._found.tree.line
        for first in reversed(range(len(line) - 1)):
            moves = [node.move for node in line[first + 1 :]]
            for seed in dict.fromkeys([0, self._found.seed]):
                self._builder = Builder(engine, seed)
                state = self._builder.state(engine.to_dict(line[first].state))
                if state is not None and self._keeps(self._builder.game(state, moves)):
                    return True
        return False

    def _shrinks_fully(self) -> bool:
        """Round and round the proposals, going on from the same place after each that is kept."""
        at = 0
        while True:
            proposals = [*self._proposals()]
            for _proposal in proposals:
                if self._builder.work >= _MOST_WORK:
                    return False
                at %= len(proposals)
                if self._tries(*proposals[at]):
                    break
                at += 1
            else:
                return True

    def _proposals(self) -> Iterator[_Proposal]:
        position, moves, steps = self._case
        if len(moves) > 1:
            yield from self._with_other_earlier_moves()
        yield from ((other, moves) for other in self._part.nearby(position, steps))
        yield position, moves

    def _with_other_earlier_moves(self) -> Iterator[_Proposal]:
        (position, moves, _steps), engine = self._case, self._found.engine
        record = self._builder.game(self._state, moves)
        assert record
        line, last = record.tree.line, len(moves) - 1
        for first in range(last, 0, -1):
            yield engine.to_dict(line[first].state), moves[first:]
        for cut in range(min(last, _LONGEST_CUT), 0, -1):
            yield from ((position, moves[:n] + moves[n + cut :]) for n in range(last - cut + 1))
        for n in range(last):
            for plainer in engine.moves(line[n].state)[: self._choices[n]]:
                yield position, (*moves[:n], plainer, *moves[n + 1 :])

    def _tries(self, position: Position, moves: Sequence[str]) -> bool:
        self._tick()
        same = position is self._case.position
        state = self._state if same else self._builder.state(position)
        if state is None:
            return False
        pieces, _plainness = self._part.size(self._found.engine.to_dict(state))
        if (len(moves), pieces) > (len(self._case.moves), self._pieces):
            return False
        exchanged = not same and (len(moves), pieces) == (len(self._case.moves), self._pieces)
        return any(map(self._keeps, self._games(state, moves, exchanged and self._any_move)))

    def _games(self, state: Any, moves: Sequence[str], exchanged: bool) -> Iterator[Record]:
        """With the moves as they are, and then with other last moves.

        Where cards were `exchanged`, an earlier move gives way to the one that took its place.
        """
        builder, record = self._builder, self._builder.game(state, ())
        assert record
        for move, choice in zip(moves[:-1], self._choices, strict=False):
            if not builder.plays(record, move):
                instead = record.legal_moves(record.state)[choice : choice + exchanged]
                if not (instead and builder.plays(record, instead[0])):
                    return
        others = record.legal_moves(record.state) if self._any_move else []
        for last in dict.fromkeys([moves[-1], *others]):
            if builder.plays(record, last):
                yield record
                record.drop(record.tree.head)
                record.go_to(record.tree.line[len(moves) - 1])

    def _keeps(self, record: Record | None) -> bool:
        if record is None or not passes(self._holds, record):
            return False
        case, choices = case_of(record), []
        for node, move in zip(record.tree.line, case.moves, strict=False):
            legal = record.legal_moves(node.state)
            choices.append(legal.index(move) if move in legal else len(legal))
        pieces, plainness = self._part.size(case.position)
        steps = length(record)
        size = len(case.moves), steps * self._fewest_steps, pieces, steps, plainness, choices
        if self._size and size >= self._size:
            return False
        self._case, self._size, self._pieces, self._choices = case, size, pieces, choices
        self._state = record.tree.root.state
        return True

    def _faint_keys(self) -> frozenset[str]:
        position, _moves, steps = self._case
        keys: set[str] = set()
        for drawn_as, others in self._part.bystanders(position, steps):
            states = [state for state in map(self._builder.state, others) if state is not None]
            if states and all(map(self._holds_from, states)):
                keys.update(drawn_as)
        return frozenset(keys)

    def _holds_from(self, state: Any) -> bool:
        self._tick()
        record = self._builder.game(state, self._case.moves)
        return record is not None and passes(self._holds, record)


def shrink(
    found: Record, holds: Condition, *, any_move: bool = True, fewest_steps: bool = False
) -> Record:
    """`found`, what `holds` is given, and the result all stand just after the move of interest.

    With `fewest_steps`, a piece stays if the move would take more steps without it.
    """
    return Shrinker(found, holds, any_move=any_move, fewest_steps=fewest_steps).run()
