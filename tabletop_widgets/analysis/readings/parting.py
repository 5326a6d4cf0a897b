"""Finds a small position in which two sets of rules part."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.engine.chance import game_seed
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.referee import Referee
from tabletop_widgets.engine.trace import UNTRACED

from ..coach.bots import Bot, chooser
from ..examples.shrinker import shrink
from .paired_games import Engines, line_of, same_position

RANDOM_GAMES = 3000


class _Search(NamedTuple):
    """For a move of `engine` that `other` refuses or, unless `refusals_only`, plays otherwise."""

    engine: AnyEngine
    other: AnyEngine
    refusals_only: bool

    def _parts(self, referee: Referee, before: Any, move: str, after: Any) -> bool:
        if move not in self.other.moves(before):
            return True
        return not self.refusals_only and not same_position(
            self.other, after, referee.after(before, move, UNTRACED)
        )

    def holds(self, record: Record) -> bool:
        head, referee = record.tree.head, Referee(self.other, record.seed, record.deals, None)
        if head.parent and self._parts(referee, head.parent.state, head.move, head.state):
            with suppress(ValueError):  # The position must be possible under both.
                self.other.position(self.engine.to_dict(head.parent.state), record.deal(1))
                return True
        return False

    def in_game(self, seed: int, bots: Sequence[Bot]) -> Record | None:
        choosers = [chooser(self.engine, bot) for bot in bots]
        referee, moves = Referee(self.other, seed, {}, None), []
        line = line_of(self.engine, seed, choosers, limits.BOT_MOVES)
        before = next(line)[1]
        for move, after in line:
            moves.append(move)
            if self._parts(referee, before, move, after):
                record = Record(self.engine, seed)
                for made in moves:
                    record.push(made)
                return record if self.holds(record) else None
            before = after
        return None


def parts_at_head(engines: Engines, record: Record) -> bool:
    """Whether the second rules would play the latest move otherwise."""
    return _Search(*engines, False).holds(record)


def find_parting(
    engines: Engines, seed: int = 0, also: Iterable[tuple[int, Sequence[Bot]]] = ()
) -> Record | None:
    """A shrunk game, stopped before such a move. `also` has seeds and bots to try after luck.

    It is under the first rules, unless only the second allow the move.
    """
    usual, other = engines
    searches = _Search(usual, other, False), _Search(other, usual, True)
    at_random = ((game_seed(seed, n), ["random"] * usual.players) for n in range(RANDOM_GAMES))
    for game in chain(at_random, also):
        for search in searches:
            if found := search.in_game(*game):
                record = shrink(found, search.holds, fewest_steps=True)
                record.go_to(record.tree.head.parent or record.tree.head)
                return record
    return None
