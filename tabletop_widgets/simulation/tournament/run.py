"""Checks the entrants, and plays every pair's games, in this process or on an executor."""

import sys
import warnings
from collections import Counter, deque
from collections.abc import Iterator, Mapping
from itertools import combinations
from math import comb
from typing import TYPE_CHECKING, Any

from tabletop_widgets import limits
from tabletop_widgets.analysis.coach.bots import Bot
from tabletop_widgets.analysis.progress import progress_bar
from tabletop_widgets.engine.chance import read_seed
from tabletop_widgets.formats.files import FilePath
from tabletop_widgets.game import Game, engine_of
from tabletop_widgets.text.messages import _, in_words
from tabletop_widgets.text.reading import also_suggesting, whole
from tabletop_widgets.text.words import quoted, sentences

from ..batches import check_executor
from .entrants import Unusable, read_entrants
from .matches import Pair, Plan, Played, Umpire, play_apart, sides_of
from .results import NO_LIMIT, Tournament, left_out

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# Each stall costs the time limit and a new process. So the first games of every bot are played
# here, in order, and one that stalls so often without finishing any is asked no more.
_OPENING_GAMES = 20
_STALLS = 10
_BATCH = 50
_IN_FLIGHT = 256


def tournament(
    game: type[Game],
    bots: Mapping[str, Bot] | FilePath,
    games: int = 100,
    seconds: float = 1,
    seed: int = 0,
    *,
    executor: "Executor | None" = None,
    max_moves: int = limits.BOT_MOVES,
    progress: bool = True,
    **house_rules: Any,
) -> Tournament:
    """Let every pair of bots play `games` games: the same deals, each from both sides.

    `bots` is a dict by name, or a folder of .py files that each define `bot`. Those files run
    with your own rights. A bot that raises an error, cheats, or takes more than `seconds` over
    a move forfeits that game. The same seed gives the same result, whatever the `executor`.

    >>> result = tournament(Olenon, {"luck": "random", "greed": "greedy"}, games=40)
    >>> [row["bot"] for row in result.standings], result.failures
    (['greed', 'luck'], [])
    """
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise ValueError(
            _("tournament needs a game such as Olenon, not {value}.", value=quoted(game))
        )
    with also_suggesting(tournament):
        engine = engine_of(game)(**house_rules)
    check_executor(executor)
    games = whole(games, "games", 1, limits.SIMULATED_GAMES)
    games += games % 2
    most, limit = whole(max_moves, "max_moves", 1, limits.MOVES), _read_seconds(seconds)
    entrants = read_entrants(bots, engine)
    unusable = {name: bot.reason for name, bot in entrants.items() if isinstance(bot, Unusable)}
    usable = {name: bot for name, bot in entrants.items() if not isinstance(bot, Unusable)}
    _check_enough([*usable], unusable)
    total = comb(len(usable), 2) * games
    if total > limits.SIMULATED_GAMES:
        raise ValueError(
            _(
                "That makes {total:,} games in all; the limit is {most:,}.",
                total=total,
                most=limits.SIMULATED_GAMES,
            )
        )
    plan = Plan(engine, usable, sides_of(engine), read_seed(seed), limit, most)
    if limit is None and not all(isinstance(bot, str) for bot in usable.values()):
        warnings.warn(in_words(NO_LIMIT), stacklevel=2)  # Now, as there may never be a result.

    with progress_bar(total, progress) as bar, Umpire(plan) as umpire:
        for name in usable:
            if fault := umpire.load(name):
                unusable[name] = fault
            bar.update(0)
        names = [name for name in usable if name not in unusable]
        _check_enough(names, unusable)
        played: dict[Pair, list[Played]] = {pair: [] for pair in combinations(names, 2)}
        bar.total = len(played) * games
        for pair, results in _play_all(umpire, plan, names, games, executor):
            played[pair] += results
            bar.update(len(results))
    return Tournament(game, plan, played, unusable)


def _check_enough(names: list[str], unusable: dict[str, str]) -> None:
    if len(names) < 2:
        few = _("A tournament needs at least two bots that can play, not {n}.", n=len(names))
        raise ValueError(sentences(few, *(left_out(*entry) for entry in unusable.items())))


def _read_seconds(seconds: object) -> float | None:
    most = limits.BOT_SECONDS
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds <= most:
        raise ValueError(
            _(
                "seconds must be a number above 0 and up to {most:,}, not {value}.",
                most=most,
                value=quoted(seconds),
            )
        )
    return None if sys.platform == "emscripten" else seconds


def _play_all(
    umpire: Umpire, plan: Plan, names: list[str], games: int, executor: "Executor | None"
) -> Iterator[tuple[Pair, list[Played]]]:
    """Each pair's games come in order."""
    pairs = [*combinations(names, 2)]
    opening = min(games, -(-_OPENING_GAMES // (2 * len(names) - 2)) * 2)
    stalls: Counter[str] = Counter()
    finished: set[str] = set()
    withdrawn: dict[str, str] = {}
    for pair in pairs:
        for game in umpire.play(pair, range(opening), withdrawn.get):
            if not game.forfeiter:
                finished.update(pair)
            elif game.stalled and game.forfeiter not in finished:
                stalls[game.forfeiter] += 1
                if stalls[game.forfeiter] == _STALLS:
                    withdrawn[game.forfeiter] = _(
                        "It was not asked again, after it ran out of time or crashed in {n} games"
                        " and finished none.",
                        n=_STALLS,
                    )
            yield pair, [game]

    batches = [range(first, min(games, first + _BATCH)) for first in range(opening, games, _BATCH)]
    waiting: deque[tuple[Pair, Future[list[Played]]]] = deque()
    try:
        for pair in pairs:
            for numbers in batches:
                if executor is None or withdrawn.keys() & pair:
                    yield from (
                        (pair, [game]) for game in umpire.play(pair, numbers, withdrawn.get)
                    )
                    continue
                theirs = plan._replace(bots={name: plan.bots[name] for name in pair})
                waiting.append((pair, executor.submit(play_apart, theirs, pair, numbers)))
                yield from _collect(waiting, _IN_FLIGHT)
        yield from _collect(waiting, 0)
    finally:
        for _pair, future in waiting:
            future.cancel()


def _collect(
    waiting: "deque[tuple[Pair, Future[list[Played]]]]", leave: int
) -> Iterator[tuple[Pair, list[Played]]]:
    while len(waiting) > leave:
        pair, future = waiting[0]
        try:
            results = future.result(timeout=1)
        except TimeoutError:
            if future.done() and future.exception():
                raise
            results = []  # It keeps the progress bar's clock going.
        else:
            waiting.popleft()
        yield pair, results
