"""Who sits where, and the refereeing of each game between two bots."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random
from sys import intern
from typing import Any, NamedTuple, Self

from tabletop_widgets.analysis.coach.bots import Chooser, chooser
from tabletop_widgets.analysis.selfplay import play_out
from tabletop_widgets.engine.chance import game_seed
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.steps import IllegalMove
from tabletop_widgets.text.messages import _

from .bot_host import Answer, illegal
from .bot_runners import Runner, runner_for
from .entrants import Entrant

Pair = tuple[str, str]
_TRIAL_GAMES = 60
_OPEN_PROCESSES = 40


def sides_of(engine: AnyEngine) -> tuple[int, ...]:
    """By seat, 0 or 1 in turn. Seats that only ever win together are a team, and share a side."""
    wins = defaultdict(list)
    for seed in range(_TRIAL_GAMES):
        for seat in play_out(engine, seed).state.winners:
            wins[seat].append(seed)
    teams = [tuple(wins[seat]) or seat for seat in range(1, engine.players + 1)]
    order = [*dict.fromkeys(teams)]
    if len(order) < 2:
        raise ValueError(_("{game} has no opposing sides for bots to take.", game=engine.title))
    return tuple(order.index(team) % 2 for team in teams)


class Plan(NamedTuple):
    """All that a worker needs to play any game. Games 2n and 2n + 1 have the same deal."""

    engine: AnyEngine
    bots: dict[str, Entrant]
    sides: tuple[int, ...]
    seed: int
    seconds: float | None  # None in a browser.
    max_moves: int

    def seed_of(self, number: int) -> int:
        return game_seed(self.seed, number // 2)

    def seating(self, pair: Pair, number: int) -> list[str]:
        return [pair[(side + number) % 2] for side in self.sides]


class Played(NamedTuple):
    """A game's moves are kept, so that opening it runs nobody's bot again."""

    moves: tuple[str, ...] = ()
    winners: tuple[int, ...] = ()
    forfeiter: str = ""
    reason: str = ""
    stalled: bool = False


class _Forfeit(Exception):
    def __init__(self, answer: Answer) -> None:
        self.answer = answer


class Umpire:
    """Plays games, and ends every bot's process when its `with` ends, however that comes."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._runners: dict[str, Runner] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        for runner in reversed(self._runners.values()):
            runner.close()

    def load(self, name: str) -> str:
        """Start a bot afresh. Gives the reason if it cannot be."""
        bot = self._plan.bots[name]
        if isinstance(bot, str):
            return ""
        if name not in self._runners and len(self._runners) == _OPEN_PROCESSES:
            self._runners.pop([*self._runners][-2]).close()  # The last may be this one's opponent.
        runner = self._runners.pop(name, None) or runner_for(bot, self._plan.seconds)
        self._runners[name] = runner
        return runner.load().fault

    def play(
        self, pair: Pair, numbers: range, withdrawn: Callable[[str], str | None]
    ) -> Iterator[Played]:
        """Bots start afresh here, so what they remember does not depend on an executor."""
        faults = {name: withdrawn(name) or self.load(name) for name in pair}
        for number in numbers:
            seating = self._plan.seating(pair, number)
            absent = [(n, why) for n in seating if (why := faults[n] or withdrawn(n))]
            yield Played((), (), *absent[0]) if absent else self._game(seating, number)

    def _game(self, seating: list[str], number: int) -> Played:
        plan = self._plan
        choosers = [self._chooser(name) for name in seating]
        moves: list[str] = []
        mover = ""

        def choose(state: Any, rng: Random) -> str:
            nonlocal mover
            mover = seating[state.to_move - 1]
            moves.append(intern(choosers[state.to_move - 1](state, rng)))
            return moves[-1]

        try:
            end = play_out(
                plan.engine, plan.seed_of(number), [choose] * len(seating), plan.max_moves
            ).state
        except _Forfeit as lost:
            return Played(tuple(moves), (), mover, lost.answer.fault, lost.answer.stalled)
        return Played(tuple(moves), () if end.to_move else tuple(end.winners))

    def _chooser(self, name: str) -> Chooser:
        engine, bot = self._plan.engine, self._plan.bots[name]
        if isinstance(bot, str):
            return chooser(engine, bot)

        def choose(state: Any, rng: Random) -> str:
            answer = self._runners[name].choose(
                engine.view(state, state.to_move), rng.getrandbits(64)
            )
            if answer.fault:
                raise _Forfeit(answer)
            legal = engine.moves(state)
            if answer.move in [*legal]:
                return str(answer.move)
            try:
                notation = Record(engine, 0, None, state).check(answer.move, state)
            except IllegalMove:
                notation = None
            if notation is None or notation not in legal:  # Table talk is allowed, but is no move.
                raise _Forfeit(Answer(fault=illegal(answer.move)))
            return notation

        return choose


def play_apart(plan: Plan, pair: Pair, numbers: range) -> list[Played]:
    """An executor's task."""
    with Umpire(plan) as umpire:
        return [*umpire.play(pair, numbers, lambda name: None)]
