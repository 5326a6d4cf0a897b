"""Looks through games between random bots: those that `simulate` plays for the same seed."""

from collections import Counter
from collections.abc import Callable, Iterator

from tabletop_widgets import limits
from tabletop_widgets.engine.chance import bot_rng, game_seed, pick
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record

from ..selfplay import play_out
from .wanted import Wanted, among

# How many moves a frequency may take: of games that nobody follows, and of those that are.
_UNTOLD_MOVES, _TOLD_MOVES = 120_000, 12_000
_TRIAL_GAMES, _FEWEST_GAMES = 10, 50


def random_game(engine: AnyEngine, seed: int) -> Iterator[Record]:
    """One record, yielded after the deal and again after each move."""
    record, rng = Record(engine, seed), bot_rng(seed, 0)
    yield record
    while record.state.to_move and record.tree.head.depth < limits.BOT_MOVES:
        record.play(pick(engine.moves(record.state), rng))
        yield record


class RealGames:
    def __init__(self, engine: AnyEngine, wanted: Wanted, seed: int) -> None:
        self._engine, self._seed = engine, seed
        self._wanted = wanted._replace(whole_turn=True)
        # A repeat is noticed by the record, so an untold game never reports one.
        self._untold = [rule for rule in wanted.rules if not among(engine, ["repeat"], rule)]
        self._one_rule = len(wanted.rules) == len(self._untold) == 1 and not wanted.conditions
        self.games_with: Counter[str] = Counter()  # By the id of a rule.
        self.moves_followed = 0

    def _may_have_it(self, number: int) -> bool:
        """Most games lack a rare rule, and an untold game is far cheaper to check."""
        if not self._untold:
            return True
        fired = set(play_out(self._engine, game_seed(self._seed, number)).fired)
        seen = [rule.id for rule in self._untold if among(self._engine, fired, rule)]
        self.games_with.update(seen)
        return len(seen) == len(self._untold)

    def hits(self, number: int) -> Iterator[Record]:
        """One game's record, each time that its latest turn has what is wanted."""
        if self._may_have_it(number):
            for record in random_game(self._engine, game_seed(self._seed, number)):
                self.moves_followed += 1
                if self._wanted.holds(record):
                    yield record

    def sample_size(self, most: int) -> int:
        """Settled before any hit is counted, so that the share is a fair estimate."""
        seeds = [game_seed(self._seed, number) for number in range(_TRIAL_GAMES)]
        moves = sum(play_out(self._engine, seed).moves for seed in seeds)
        budget = _UNTOLD_MOVES if self._one_rule else _TOLD_MOVES
        if self._untold and not self._one_rule:
            budget *= 2  # Many games are passed over, and rules are quick to check.
        return min(most, max(_FEWEST_GAMES, round(budget * _TRIAL_GAMES // max(1, moves), -2)))

    def count(self, games: int, tick: Callable[[], object]) -> int:
        """In how many games it happens at least once."""
        found = 0
        for number in range(games):
            found += self._may_have_it(number) if self._one_rule else any(self.hits(number))
            tick()
        return found
