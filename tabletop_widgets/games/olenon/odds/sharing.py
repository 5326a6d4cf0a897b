"""The ways to share out unseen cards, when something is known of some hands.

Table talk gives the least that a hand holds, and a forced pass gives the most.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import comb, factorial, prod
from random import Random
from typing import NamedTuple

from tabletop_widgets.engine.chance import shuffled

from ..rules.state import NUMBERS, Cards, without

Counts = tuple[int, ...]
# For each number that something is known of: its unseen copies, and the least and the most
# that each place holds.
Claims = tuple[tuple[int, Counts, Counts], ...]


class Hidden(NamedTuple):
    """The part of a hand that has not been seen."""

    size: int
    least: Cards
    most: Cards


def _splits(total: int, least: Sequence[int], most: Sequence[int]) -> Iterator[Counts]:
    if not least:
        yield ()
        return
    for first in range(max(least[0], total - sum(most[1:])), min(most[0], total) + 1):
        for rest in _splits(total - first, least[1:], most[1:]):
            yield (first, *rest)


def _orders(counts: Counts) -> int:
    return factorial(sum(counts)) // prod(map(factorial, counts))


def _left(room: Counts, split: Counts) -> Counts:
    return tuple(free - used for free, used in zip(room, split, strict=True))


@lru_cache(maxsize=20_000)
def _first_claim(claims: Claims, room: Counts) -> tuple[list[Counts], list[int]]:
    """Each way to share out the first number, and a running total of the deals that follow."""
    (copies, least, most), later = claims[0], claims[1:]
    splits = [*_splits(copies, least, [*map(min, most, room)])]
    return splits, [*accumulate(_orders(s) * _count(later, _left(room, s)) for s in splits)]


def _count(claims: Claims, room: Counts) -> int:
    """The ways to deal cards into places with so much room that every claim is true."""
    if not claims:
        return _orders(room)
    return max(_first_claim(claims, room)[1], default=0)


def _limited(hand: Hidden, stock: Cards) -> set[str]:
    """The numbers of which a hand cannot hold just any amount."""
    return {*hand.least} | {
        number
        for number in NUMBERS
        if hand.most.count(number) < min(stock.count(number), hand.size)
    }


def _claims(stock: Cards, hands: Sequence[Hidden], numbers: Sequence[str]) -> tuple[Claims, Counts]:
    """With the room in each place: these hands, and then one place for all the other cards."""
    claims = tuple(
        (
            stock.count(number),
            (*(hand.least.count(number) for hand in hands), 0),
            (*(hand.most.count(number) for hand in hands), stock.count(number)),
        )
        for number in numbers
    )
    sizes = [hand.size for hand in hands]
    return claims, (*sizes, len(stock) - sum(sizes))


class Sharing:
    """A stock that fills some hands. What they have no room for is set aside."""

    def __init__(self, stock: Cards, hands: Sequence[Hidden]) -> None:
        self.stock, self.hands = stock, hands
        limited = [_limited(hand, stock) for hand in hands]
        self._seats = [seat for seat, numbers in enumerate(limited) if numbers]
        self._numbers = sorted(set[str]().union(*limited))
        self._claims, self._room = _claims(stock, [hands[n] for n in self._seats], self._numbers)

    def dealt(self, rng: Random) -> tuple[list[Cards], list[str]]:
        """The cards for each hand and those for none, with every deal as likely as any other."""
        numbers, room = self._numbers, self._room
        places = [""] * len(room)
        for n, number in enumerate(numbers):
            splits, totals = _first_claim(self._claims[n:], room)
            (split,) = rng.choices(splits, cum_weights=totals)
            places = [cards + number * count for cards, count in zip(places, split, strict=True)]
            room = _left(room, split)
        stock = shuffled([card for card in self.stock if card not in numbers], rng)
        hands = [""] * len(self.hands)
        for seat, cards, free in zip(self._seats, places, room, strict=False):
            hands[seat] = cards + "".join(stock.pop() for _n in range(free))
        stock = shuffled([*stock, *places[-1]], rng) if numbers else stock
        for seat, hand in enumerate(self.hands):
            if seat not in self._seats:
                hands[seat] = "".join(stock.pop() for _n in range(hand.size))
        return hands, stock

    def holdings(self, seat: int) -> Iterator[tuple[Cards, int]]:
        """All that one hand may get, each with a number in proportion to its deals."""
        hand = self.hands[seat]
        others = [self.hands[n] for n in self._seats if n != seat]
        numbers = sorted({n for other in others for n in _limited(other, self.stock)})
        copies, least, most = (
            [cards.count(number) for number in NUMBERS]
            for cards in (self.stock, hand.least, hand.most)
        )
        for counts in _splits(hand.size, least, [*map(min, most, copies)]):
            cards = "".join(map(str.__mul__, NUMBERS, counts))
            rest = _count(*_claims(without(self.stock, cards), others, numbers)) if others else 1
            yield cards, rest * prod(map(comb, copies, counts))
