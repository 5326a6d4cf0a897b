"""All randomness, derived from one seed."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import TypeVar

from . import limits
from .engine import Piles
from .typed import whole

T = TypeVar("T")


def read_seed(seed: object) -> int:
    if seed is None:
        return SystemRandom().randrange(10**9)
    return whole(seed, "seed", -limits.SEED, limits.SEED)


def _stream(seed: int, number: int) -> Random:
    # Random() drops the sign of its seed, so the sign gets a bit of its own.
    return Random((abs(seed) * 2 + (seed < 0)) << 20 | number)


def bot_rng(seed: int, moves_played: int) -> Random:
    return _stream(seed, moves_played * 2 + 1)


def shuffled(cards: Sequence[T], rng: Random) -> list[T]:
    # Python promises that random() stays the same across versions, but not shuffle().
    draw = rng.random
    return sorted(cards, key=lambda _: draw())


def shuffle_piles(piles: Piles, seed: int, deal_number: int) -> Piles:
    rng = _stream(seed, deal_number * 2)
    return {name: shuffled(pile, rng) for name, pile in piles.items()}


def game_seed(seed: int, number: int) -> int:
    """The seed of one game in a run of many."""
    return (seed * limits.SIMULATED_GAMES + number) % limits.SEED
