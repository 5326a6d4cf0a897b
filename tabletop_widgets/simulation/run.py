"""Plays the games of a simulation, in this process or on an executor."""

from collections import Counter
from itertools import chain
from typing import TYPE_CHECKING, Any

from tabletop_widgets import limits
from tabletop_widgets.analysis.coach.bots import Bots, by_seat, chooser
from tabletop_widgets.analysis.selfplay import play_out
from tabletop_widgets.engine.chance import game_seed, read_seed
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import read_seat
from tabletop_widgets.game import Game, engine_of, record_of
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import also_suggesting, whole
from tabletop_widgets.text.words import quoted

from .batches import in_batches, name_game
from .dealing import Dealing, dealing_for
from .results import Batch, Plan, Simulation

if TYPE_CHECKING:
    from concurrent.futures import Executor


def simulate(
    game: type[Game] | Game,
    games: int = 1000,
    bots: Bots = "random",
    seed: int = 0,
    *,
    seat: Seat | None = None,
    executor: "Executor | None" = None,
    max_moves: int = limits.BOT_MOVES,
    progress: bool = True,
    **house_rules: Any,
) -> Simulation:
    """Let bots play many games: fresh deals of a game's class, or on from one game's position.

    What a position did not give is dealt afresh for every game. With a `seat`, so is all that
    it has not seen.
    The same seed gives the same result, whatever the `executor`. A game that reaches
    `max_moves` counts as unfinished. A progress bar appears after two seconds.

    >>> result = simulate(Geronimo, games=50, bots="greedy", players=5)
    >>> len(result.wins), len(result.rows), result.unfinished
    (5, 50, 0)
    """
    if isinstance(game, Game):
        if house_rules:
            raise ValueError(_("A game in progress has its house rules already. Leave them out."))
        kind, engine, start = type(game), record_of(game).engine, record_of(game).state
    elif isinstance(game, type) and issubclass(game, Game):
        with also_suggesting(simulate):
            kind, engine, start = game, engine_of(game)(**house_rules), None
    else:
        raise ValueError(
            _("simulate needs a game such as Olenon, not {value}.", value=quoted(game))
        )
    dealing = Dealing()
    if isinstance(game, Game):
        dealing = dealing_for(record_of(game), read_seat(seat, engine.players))
    elif seat is not None:
        raise ValueError(_("seat needs a game in progress. Fresh deals are all new anyway."))
    games = whole(games, "games", 1, limits.SIMULATED_GAMES)
    seats = [bot for bot in by_seat(bots, engine.players) if bot is not None]
    most = whole(max_moves, "max_moves", 1, limits.MOVES)
    plan = Plan(engine, start, seats, read_seed(seed), most, dealing.deals)
    total = Batch([], [], Counter(), Counter())
    for batch in in_batches(_play, plan, games, executor, progress):
        total.absorb(batch)
    return Simulation(kind, plan, total, dealing)


def _play(plan: Plan, numbers: range) -> Batch:
    engine = plan.engine
    at_random = all(bot == "random" for bot in plan.bots)
    choosers = None if at_random else [chooser(engine, bot) for bot in plan.bots]
    batch = Batch([], [], Counter(), Counter())
    fired_by_game = []
    for number in numbers:
        seed = game_seed(plan.seed, number)
        try:
            start = plan.start_for(seed)
            state, moves, fired = play_out(engine, seed, choosers, plan.max_moves, start)
        except Exception as error:
            name_game(error, number, seed)
            raise
        batch.lengths.append(moves)
        batch.winners.append(None if state.to_move else state.winners)
        fired_by_game.append(fired)
    batch.fired.update(chain.from_iterable(fired_by_game))
    kinds_by_game = [*map(set, fired_by_game)]
    for rule, kinds in engine.narration.kinds.items():
        if not batch.fired.keys().isdisjoint(kinds):
            batch.games_with[rule] = len(numbers) - sum(map(kinds.isdisjoint, kinds_by_game))
    return batch
