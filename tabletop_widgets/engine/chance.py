"""All randomness, derived from one seed."""

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import shake_128
from math import floor
from random import Random, SystemRandom
from struct import unpack
from typing import TypeVar

from tabletop_widgets import limits
from tabletop_widgets.text.reading import whole

from .protocol import Piles

T = TypeVar("T")

# Sort keys below 2**30 take Python's fast path. With 24 bits, a tie is too rare to matter.
_SIX_BITS = bytes(byte & 0x3F for byte in range(256))
_BLANK_HASH = shake_128()  # OpenSSL copies one faster than it sets one up.


def read_seed(seed: object) -> int:
    if seed is None:
        return SystemRandom().randrange(10**9)
    return whole(seed, "seed", -limits.SEED, limits.SEED)


def bot_rng(seed: int, moves_played: int) -> Random:
    # Random() drops the sign of its seed, so the sign gets a bit of its own.
    return Random((abs(seed) * 2 + (seed < 0)) << 20 | moves_played)


def pick(moves: Sequence[str], rng: Random) -> str:
    return moves[floor(rng.random() * len(moves))]


def _ordered_by(cards: Sequence[T], keys: Iterator[float]) -> list[T]:
    return sorted(cards, key=partial(next, keys))


def shuffled(cards: Sequence[T], rng: Random) -> list[T]:
    return _ordered_by(cards, iter(rng.random, None))


def shuffle_piles(piles: Piles, seed: int, deal_number: int) -> Piles:
    """A hash gives one deal on every Python, and is quicker than seeding a generator."""
    count = sum(map(len, piles.values()))
    hashed = _BLANK_HASH.copy()
    hashed.update(b"%d/%d" % (seed, deal_number))
    noise = hashed.digest(4 * count)
    keys = iter(unpack(f"<{count}I", noise.translate(_SIX_BITS)))
    return {name: _ordered_by(pile, keys) for name, pile in piles.items()}


def game_seed(seed: int, number: int) -> int:
    """The seed of one game in a run of many."""
    return (seed * limits.SIMULATED_GAMES + number) % limits.SEED
