"""Compares moves on the same guessed deals, from nothing but the mover's view."""

from math import sqrt
from random import Random
from typing import Any, NamedTuple

from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.trace import UNTRACED

from ..intervals import Estimate
from ..playouts import Playouts
from .search import PLAYOUT_MOVES, wins

NO_LOSS = Estimate(0.0, 0.0, 0.0)


class Comparison(NamedTuple):
    """A move's chance and its rival's, on the same deals. `loss` is the gap between the two."""

    chance: float
    rival: float
    loss: Estimate


def in_hundred(chance: float) -> int:
    """A chance as a learner is told it: never rounded to a certainty.

    >>> [in_hundred(chance) for chance in (0, 0.001, 0.186, 0.999, 1)]
    [0, 1, 19, 99, 100]
    """
    return min(99, max(1, round(100 * chance))) if 0 < chance < 1 else round(100 * chance)


def difference(gained: int, lost: int, pairs: int) -> Estimate:
    """The 95% interval for paired wins and losses, with half a pair added to each of the four
    outcomes (Agresti and Min), so that it has a width even when every pair agrees."""
    value, total = (gained - lost) / pairs, pairs + 2
    centre = (gained - lost) / total
    half = 1.96 * sqrt(((gained + lost + 1) / total - centre**2) / total)
    low, high = min(value, centre - half), max(value, centre + half)
    return Estimate(value, max(-1.0, low), min(1.0, high))


def compare(
    engine: AnyEngine, view: Any, move: str, rival: str, rng: Random, deals: int
) -> Comparison:
    """Play both moves out on each deal. Equal `rng`s give equal deals, whatever the moves."""
    player, sample, runs = view.to_move, engine.sampler(view), Playouts.of(engine)
    dealer = Random(rng.random())
    won = gained = lost = 0
    for _n in range(deals):
        guess = sample(dealer)
        result = {m: wins(runs, guess, m, player, rng) for m in dict.fromkeys((move, rival))}
        won += result[move]
        gained += result[rival] > result[move]
        lost += result[rival] < result[move]
    loss = NO_LOSS if rival == move else difference(gained, lost, deals)
    return Comparison(won / deals, (won + gained - lost) / deals, loss)


def chance(engine: AnyEngine, view: Any, player: int, rng: Random, deals: int) -> float:
    """How often a player wins from here with simple play all round, whoever is to move."""
    sample, runs = engine.sampler(view), Playouts.of(engine)
    return sum(wins(runs, sample(rng), None, player, rng) for _n in range(deals)) / deals


def line_from(engine: AnyEngine, guess: Any, move: str, rng: Random) -> tuple[list[str], bool]:
    """A move and the simple play that follows it, and whether its maker wins."""
    player, moves = guess.to_move, [move]
    state = engine.apply(guess, move, UNTRACED)
    while state.to_move and len(moves) < PLAYOUT_MOVES:
        moves.append(engine.playout_move(state, player, rng))
        state = engine.apply(state, moves[-1], UNTRACED)
    return moves, engine.won(guess, state, player)
