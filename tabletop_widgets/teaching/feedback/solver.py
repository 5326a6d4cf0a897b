"""Judges a challenge's lines, and searches them for a solution."""

from collections.abc import Callable, Iterator, Sequence
from time import monotonic
from typing import Literal, NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.analysis.coach.bots import Bot, chooser
from tabletop_widgets.engine.chance import bot_rng
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import spelled

_SEARCH_LINES = 20_000
# One line can cost a search for each bot, or anything at all with a teacher's own bot or check.
_SEARCH_SECONDS = 8


def allowance(lines: int, seconds: int) -> Iterator[None]:
    """Yields once for each line that may be tried, and then raises."""
    deadline = monotonic() + seconds
    for _line in range(lines):
        if monotonic() > deadline:
            raise ValueError(
                _(
                    "No solution turned up in {seconds} seconds. Try a smaller position or"
                    " quicker bots.",
                    seconds=seconds,
                )
            )
        yield
    raise ValueError(
        _("No solution turned up in {lines:,} lines. Try a smaller position.", lines=lines)
    )


class Solver(NamedTuple):
    goal_met: Callable[[Record], object]
    goal_lost: Callable[[Record], object]
    limit: int
    bots: Sequence[Bot | None]  # By seat. The learner plays those with None.

    def turns_used(self, record: Record) -> int:
        return sum(
            node.turn > node.parent.turn and not self.bots[node.player - 1]
            for node in record.tree.line
            if node.player and node.parent
        )

    def own_moves(self, record: Record) -> list[int]:
        """Where the learner's moves are among the line's. All talk in their turn is theirs."""
        before = record.tree.line[:-1]
        return [n for n, node in enumerate(before) if not self.bots[node.state.to_move - 1]]

    def play(
        self, record: Record, move: object, at: Node | None = None
    ) -> Literal["", "solved", "failed"]:
        """Play the learner's move and the replies, stopping as soon as the goal is met."""
        engine = record.engine
        record.play(move, at)
        rng = bot_rng(record.seed, record.tree.head.depth)
        for _reply in range(limits.BOT_MOVES):
            player, choosing = record.state.to_move, engine.mid_turn(record.state)
            if not choosing and self.goal_met(record):
                return "solved"
            if not player or self.goal_lost(record):
                break
            bot = self.bots[player - 1]
            if bot is None:
                return "" if choosing or self.turns_used(record) < self.limit else "failed"
            record.play(chooser(engine, bot)(record.state, rng))
        return "failed"

    def solution(self, record: Record) -> list[str]:
        """A shortest line from where a record stands, which is used as scratch paper."""
        tried = allowance(_SEARCH_LINES, _SEARCH_SECONDS)
        for turns in range(1, max(1, self.limit) + 1):
            if line := next(self._solutions(record, turns, tried), None):
                return line
        raise ValueError(
            ngettext(
                "No line meets the goal within one turn.",
                "No line meets the goal within {count} turns.",
                self.limit,
                count=spelled(self.limit),
            )
        )

    def _solutions(self, record: Record, turns: int, tried: Iterator[None]) -> Iterator[list[str]]:
        here, engine = record.tree.head, record.engine
        for move in [*record.talk.remarks(here.state), *engine.moves(here.state)]:
            next(tried)
            verdict = self.play(record, move, here)
            if verdict == "solved":
                yield [move]
            elif not verdict:
                # Talk uses no turn, but counts here, or the search would never end.
                left = turns - (not engine.mid_turn(record.state))
                if left:
                    yield from ([move, *rest] for rest in self._solutions(record, left, tried))
            record.drop(here.children[-1])
