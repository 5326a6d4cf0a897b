"""Looks where random play rarely goes: it varies a position, and keeps what comes nearer."""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from tabletop_widgets.engine.chance import bot_rng, game_seed, shuffled
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record

from .cases import Builder, Case, case_of, passes
from .real_games import random_game
from .shrinking import Shrinking
from .wanted import Wanted

_WALK = 250  # Changes, before starting again from another position.
_MOVES_TRIED = 4


class _Nearness(NamedTuple):
    met: float  # How many of the rules and conditions.
    value: float
    steps: int


class BuiltPositions:
    def __init__(self, engine: AnyEngine, wanted: Wanted, seed: int) -> None:
        self._engine, self._wanted, self._seed = engine, wanted, seed
        self._builder, self._part = Builder(engine), Shrinking.of(engine)
        self._rng = bot_rng(seed, 1)
        self._all = len(wanted.rules) + len(wanted.conditions)
        self.legal = 0
        self.true_already: Record | None = None  # Second best, since its move has no part in it.
        self.rules_seen: set[str] = set()

    def hits(
        self, tries: int, tick: Callable[[], object], best: Record | None = None
    ) -> Iterator[tuple[Record, float]]:
        """Each game that has what is wanted, with its measure. `best` is one to improve on."""
        peak = (-inf, self._last_move_of(best)) if best else None
        for walk, done in enumerate(range(0, tries, _WALK)):
            case = peak[1] if peak and walk % 3 == 0 else self._from_a_game(walk)
            # A longer turn has more in it, but a search that only ever lengthens would miss much.
            lengthen, nearness = walk % 2 == 1, _Nearness(-1, -inf, 0)
            for change in range(min(_WALK, tries - done)):
                tick()
                for record in self._games_near(case, self._rng.choice((1, 1, 2, 3)) * (change > 0)):
                    near = self._nearness(record, lengthen)
                    if near < nearness:
                        continue
                    case, nearness = case_of(record), near
                    if near.met == self._all:
                        if not peak or near.value >= peak[0]:
                            peak = near.value, case
                        yield record, near.value

    def _last_move_of(self, record: Record) -> Case:
        head = record.tree.head
        assert head.parent
        return Case(self._engine.to_dict(head.parent.state), (head.move,), head.events)

    def _from_a_game(self, number: int) -> Case:
        *_earlier, record = random_game(self._engine, game_seed(self._seed, number))
        node = self._rng.choice(record.tree.line[:-1] or record.tree.line)
        return Case(self._engine.to_dict(node.state), (), ())

    def _games_near(self, case: Case, changes: int) -> Iterator[Record]:
        position, state = case.position, None
        for _change in range(changes):
            changed = self._builder.state(self._part.varied(position, case.steps, self._rng))
            if changed is not None:
                position, state = self._engine.to_dict(changed), changed
        if not changes:
            state = self._builder.state(position)
        if state is None:
            return
        self.legal += 1
        moves = shuffled(self._engine.moves(state), self._rng)
        for move in sorted(moves, key=lambda move: move not in case.moves)[:_MOVES_TRIED]:
            if record := self._builder.game(state, [move]):
                yield record

    def _nearness(self, record: Record, lengthen: bool) -> _Nearness:
        wanted, steps = self._wanted, len(record.tree.head.events) * lengthen
        rules = wanted.rules_seen(record)
        self.rules_seen.update(rule.id for rule in rules)
        met = len(rules) + sum(passes(condition, record) for condition in wanted.conditions)
        if met < self._all:
            return _Nearness(met, -inf, steps)
        try:
            value = wanted.measure(record) if wanted.measure else 0
        except Exception:  # See `Builder`.
            return _Nearness(met - 1, -inf, steps)
        if wanted.held_before(record):
            self.true_already = self.true_already or record
            return _Nearness(met - 0.5, value, steps)
        return _Nearness(met, value, steps)
