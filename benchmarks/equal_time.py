"""`search` against a rival that is given the same CPU time for a choice."""

import time
from collections.abc import Callable
from random import Random
from typing import Any

from tabletop_widgets.analysis.coach.bots import chooser
from tabletop_widgets.analysis.coach.search import percent
from tabletop_widgets.analysis.intervals import Estimate, share
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.trace import UNTRACED

# Chooses a move in a state, with so many simulations.
Rival = Callable[[Any, int, Random], str]

_MOST_MOVES = 1000


class EqualTimeMatch:
    """The two sit in alternate seats. Each deal is played twice, with the seats changed over."""

    def __init__(self, engine: AnyEngine, rival: Rival, first_simulations: int) -> None:
        self._engine, self._rival, self._rng = engine, rival, Random(0)
        self._search = chooser(engine, "search")
        # Each side starts as if it had made one choice, so that there is a rate to go by.
        self._spent, self._choices, self._simulated = [0.05, 0.05], [1, 1], first_simulations
        self.rounds = self.wins = 0

    def _choose(self, state: Any, theirs: bool) -> str:
        spent, choices, started = self._spent, self._choices, time.process_time()
        if theirs:
            # As many simulations as fit in the time that `search` takes for a choice.
            simulations = max(20, round(spent[0] / choices[0] * self._simulated / spent[1]))
            move = self._rival(state, simulations, self._rng)
            self._simulated += simulations
        else:
            move = self._search(state, self._rng)
        spent[theirs] += time.process_time() - started
        choices[theirs] += 1
        return move

    def play(self, rounds: int) -> "EqualTimeMatch":
        engine = self._engine
        for number in range(self.rounds, self.rounds + rounds):
            state, ours = Record(engine, number // 2).state, number % 2
            for _ in range(_MOST_MOVES):
                if not state.to_move:
                    break
                move, *others = engine.moves(state)
                if others:
                    move = self._choose(state, (state.to_move - 1) % 2 != ours)
                state = engine.apply(state, move, UNTRACED)
            self.wins += any((winner - 1) % 2 == ours for winner in state.winners)
        self.rounds += rounds
        return self

    @property
    def rate(self) -> Estimate:
        """The share of rounds that `search` has won."""
        return share(self.wins, self.rounds)

    def __str__(self) -> str:
        ours, theirs = (1000 * self._spent[side] / self._choices[side] for side in (0, 1))
        return (
            f"{self.wins} of {self.rounds}, {percent(self.rate)}; a choice takes {ours:.0f} ms"
            f" and {theirs:.0f} ms ({self._simulated // self._choices[1]} simulations)"
        )
