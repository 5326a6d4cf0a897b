"""How often each move of a position wins, over deals guessed from the mover's view alone."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from tabletop_widgets.analysis.coach.bots import chooser
from tabletop_widgets.analysis.coach.puzzle_events import PuzzleEvents, Sequel
from tabletop_widgets.analysis.playouts import Playouts
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.trace import UNTRACED

Tally = dict[str, int]  # In 100 deals: "wins", and each sign that was looked for.
Judge = Callable[[AnyEngine, Any, Sequence[str], int, int], dict[str, Tally]]

_MOST_MOVES = 150  # A round that loops counts as not won.


def _guesses(engine: AnyEngine, view: Any, deals: int, seed: int) -> list[Any]:
    sample, rng = engine.sampler(view), Random(seed)
    return [sample(rng) for _ in range(deals)]


def quickly(
    engine: AnyEngine, view: Any, moves: Sequence[str], deals: int, seed: int
) -> dict[str, Tally]:
    """With the playouts of a hint."""
    playout, player, rng = Playouts.of(engine).playout, view.to_move, Random(seed)
    wins = dict.fromkeys(moves, 0)
    for guess in _guesses(engine, view, deals, seed):
        for move in moves:
            end = playout(engine.apply(guess, move, UNTRACED), player, rng, _MOST_MOVES)
            wins[move] += engine.won(guess, end, player)
    return {move: {"wins": round(100 * won / deals)} for move, won in wins.items()}


def carefully(
    engine: AnyEngine, view: Any, moves: Sequence[str], deals: int, seed: int
) -> dict[str, Tally]:
    """The mover goes on as `coached` and the others as `greedy`, each from their own view."""
    own, other, player = chooser(engine, "coached"), chooser(engine, "greedy"), view.to_move
    signs, rng = PuzzleEvents.of(engine).by_id, Random(seed)

    def sequel(guess: Any, move: str) -> Sequel:
        state, turns = engine.apply(guess, move, UNTRACED), []
        for _ in range(_MOST_MOVES):
            if not state.to_move:
                break
            if state.to_move == player and not engine.mid_turn(state):
                turns.append(state)
            choose = own if state.to_move == player else other
            state = engine.apply(state, choose(state, rng), UNTRACED)
        won = engine.won(guess, state, player)
        return Sequel(player, turns[0] if turns else None, len(turns), state, won)

    def tally(sequels: list[Sequel]) -> Tally:
        counts = {"wins": sum(one.won for one in sequels)}
        counts |= {id: sum(bool(sign.seen(one)) for one in sequels) for id, sign in signs.items()}
        return {id: round(100 * count / deals) for id, count in counts.items()}

    guesses = _guesses(engine, view, deals, seed)
    return {move: tally([sequel(guess, move) for guess in guesses]) for move in moves}
