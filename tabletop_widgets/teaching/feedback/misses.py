"""Tells which of a learner's moves left no solution to a challenge, and why."""

from collections.abc import Callable

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from .dead_ends import DeadEndSearch, Line
from .explanations import DeadEnd, Explanations, FailingLine, Goal, Miss, no_way_on
from .replay import Replay, move_in_words
from .solver import Solver


def _no_solution_after(number: int, of: int, move: str) -> str:
    if of == 1:
        return _("No solution was left after your move, {move}.", move=move)
    said = {
        1: _("No solution was left after your first move, {move}.", move=move),
        2: _("No solution was left after your second move, {move}.", move=move),
        3: _("No solution was left after your third move, {move}.", move=move),
    }
    later = _("No solution was left after your move {number}, {move}.", number=number, move=move)
    return said.get(number, later)


class MissExplainer:
    """A `line` holds the bots' moves too, and ends with the verdict or the learner to move."""

    def __init__(
        self, search: DeadEndSearch, solver: Solver, seat: Seat, check: Callable[..., object]
    ) -> None:
        self.search, self._solver, self._seat = search, solver, seat
        self._goal = check if isinstance(check, Goal) else None

    def of(self, line: Line) -> Miss:
        """The account of a line that failed."""
        record = self.search.played(line)
        if self._goal:
            opening = _("Not this time.")
        elif record.state.to_move:
            opening = _("Not this time: your turns are used up.")
        else:
            opening = _("Not this time: the game is over.")
        why, step = self._what_lost_it(line, record)
        return Miss(sentences(opening, why), step)

    def _what_lost_it(self, line: Line, record: Record) -> Miss:
        own = self._solver.own_moves(record)
        if len(line) == 1:
            return self.why(line, 0)
        index, ways, solvable = self.search.losing_move(line, own)
        if solvable is False:
            why, step = self._came_to(Replay(record, self._seat), record)
            return Miss(sentences(why, _("No other line of play meets the goal either.")), step)
        number = own.index(index) + 1
        why, step = self.why(line[: [*own, len(line)][number]], index, ways)
        named = _no_solution_after(number, len(own), move_in_words(record, line[index]))
        unsure = "" if solvable else _("There are too many lines to tell if one was left before.")
        return Miss(sentences(named, unsure, why), step)

    def _came_to(self, replay: Replay, record: Record) -> Miss:
        return (
            self._goal.missed(replay) if self._goal else Explanations.of(record.engine).miss(replay)
        )

    def why(self, line: Line, index: int, ways: tuple[FailingLine, ...] = ()) -> Miss:
        """Why the learner's last move, which is at `index`, leaves only those ways to fail."""
        record = self.search.played(line)
        engine, nodes = record.engine, record.tree.line
        # A choice in mid-turn is told with the card that called for it.
        since = next(n for n in nodes[index::-1] if not (n.parent and engine.mid_turn(n.state)))
        replay, explanations = Replay(record, self._seat, since), Explanations.of(engine)
        left = self._solver.limit - self._solver.turns_used(record) if ways else 0
        dead_end = DeadEnd(replay, left, ways)
        if replay.mover != nodes[0].state.to_move:
            # The learner plays this seat too, but the games' explanations call the first one "you".
            told = [t for t in replay.steps if t.number <= nodes[index + 1].last_step][-1]
            return Miss(sentences(told.text, no_way_on(ways)), told.number)
        if not ways and index + 1 == len(line):
            return self._came_to(replay, record)
        if self._goal and self._goal.dead_end and (told_by_goal := self._goal.dead_end(dead_end)):
            return told_by_goal
        return explanations.dead_end(dead_end)
