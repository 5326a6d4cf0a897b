"""The deals of Olenon that fit what a seat has seen, counted exactly.

A card taken by a Hard Pass is a card that was seen, and the rest of that hand is as unknown as
before. Table talk shows no card: it only rules out the deals in which it would be false.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import comb, factorial, prod
from random import Random

from tabletop_widgets.analysis.odds import redeals
from tabletop_widgets.analysis.odds.redeals import Retold, Stretch
from tabletop_widgets.engine.chance import shuffled
from tabletop_widgets.engine.filled_in import Pieces, in_hand
from tabletop_widgets.engine.protocol import AnyEngine, Seat

from ..rules.state import DECK, NUMBERS, PASS, Cards, State, cards_of, in_order, read_talk, without

Counts = tuple[int, ...]
# For each number that was spoken of: its unseen copies, and the least that each place holds.
Claims = tuple[tuple[int, Counts], ...]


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
    (copies, least), later = claims[0], claims[1:]
    splits = [*_splits(copies, least, room)]
    return splits, [*accumulate(_orders(s) * _count(later, _left(room, s)) for s in splits)]


def _count(claims: Claims, room: Counts) -> int:
    """The ways to deal cards into places with so much room that every claim is true."""
    if not claims:
        return _orders(room)
    return max(_first_claim(claims, room)[1], default=0)


def _changes(stretch: Stretch) -> Iterator[list[tuple[Cards, Cards]]]:
    """For each move but talk, what everybody saw leave and join each hand."""
    for (before, after), move in zip(pairwise(stretch.states), stretch.moves, strict=True):
        if not read_talk(move):
            played = [""] * 4
            played[before.to_move - 1] = "" if move == PASS else cards_of(move)
            hands = zip(played, before.known, after.known, strict=True)
            yield [(left, without(now, without(known, left))) for left, known, now in hands]


class OlenonDeals(redeals.Deals):
    def __init__(self, engine: AnyEngine, stretch: Stretch, seat: Seat, loose: Pieces = ()) -> None:
        super().__init__(engine, stretch, seat)
        self.loose = loose
        now: State = stretch.states[-1]
        taken, self._played, self._gained = [*stretch.states[0].known], [""] * 4, [""] * 4
        for change in _changes(stretch):
            for n, (left, joined) in enumerate(change):
                taken[n] = without(taken[n], left) + joined
                self._played[n] += left
                self._gained[n] += joined
        sure = [
            without(hand, "".join(piece.card for piece in in_hand(loose, player)))
            for player, hand in enumerate(now.hands, 1)
        ]
        self._seen = [sure[n] if seat in ("all", n + 1) else taken[n] for n in range(4)]
        self._said = [without(now.known[n], self._seen[n]) for n in range(4)]
        self._room = [len(now.hands[n]) - len(self._seen[n]) for n in range(4)]
        self._stock = without(DECK, "".join([*self._seen, *now.passed, now.middle, now.discards]))
        self._speakers = [n for n in range(4) if self._said[n]]
        self._claimed = self._claims(self._stock, self._speakers)

    def _claims(self, stock: Cards, speakers: Sequence[int]) -> tuple[Cards, Claims, Counts]:
        """The places are the speakers' hands, and then one for all the other cards."""
        said, room = [self._said[n] for n in speakers], [self._room[n] for n in speakers]
        numbers = in_order({*"".join(said)})
        claims = tuple((stock.count(c), (*(cards.count(c) for cards in said), 0)) for c in numbers)
        return numbers, claims, (*room, len(stock) - sum(room))

    def _dealt(self, rng: Random) -> tuple[list[Cards], list[str]]:
        """The hands, and the cards that are in none."""
        numbers, claims, room = self._claimed
        places = [""] * len(room)
        for n, number in enumerate(numbers):
            splits, totals = _first_claim(claims[n:], room)
            (split,) = rng.choices(splits, cum_weights=totals)
            places = [cards + number * count for cards, count in zip(places, split, strict=True)]
            room = _left(room, split)
        stock = shuffled([card for card in self._stock if card not in numbers], rng)
        hands = [*self._seen]
        for n, cards, free in zip(self._speakers, places, room, strict=False):
            hands[n] += cards + "".join(stock.pop() for _n in range(free))
        stock = shuffled([*stock, *places[-1]], rng) if numbers else stock
        for n in range(4):
            if n not in self._speakers:
                hands[n] += "".join(stock.pop() for _n in range(self._room[n]))
        return [*map(in_order, hands)], stock

    def state(self, rng: Random) -> State:
        now: State = self.stretch.states[-1]
        return now._replace(hands=tuple(self._dealt(rng)[0]))

    def retold(self, rng: Random) -> Retold:
        hands, aside = self._dealt(rng)
        changes = zip(hands, self._played, self._gained, strict=True)
        dealt = tuple(in_order(without(hand + left, joined)) for hand, left, joined in changes)
        start = self.stretch.states[0]._replace(hands=dealt)
        return Retold(start, {"cards": [*"".join(dealt), *aside]}, self.stretch.moves)

    def ways(self, move: str) -> list[tuple[float, State]]:
        """No hidden card changes what a move does."""
        now: State = self.stretch.states[-1]
        assert now.to_move
        said = read_talk(move)
        return [(1.0, state) for state in self.supposing(said[0] if said else now.to_move, move)]

    def supposing(self, player: int, move: str) -> list[State]:
        now: State = self.stretch.states[-1]
        said = read_talk(move)
        cards = said[1] if said else "" if move == PASS else cards_of(move)
        for hand, deals in self.hands(player):
            if deals and not without(cards, hand):
                return [now._replace(hands=(*now.hands[: player - 1], hand, *now.hands[player:]))]
        return []

    def hands(self, player: int) -> Iterator[tuple[Cards, int]]:
        """Each hand that a player may hold, and a number in proportion to its deals."""
        seat, stock = player - 1, self._stock
        others = [n for n in self._speakers if n != seat]
        copies = [stock.count(number) for number in NUMBERS]
        least = [self._said[seat].count(number) for number in NUMBERS]
        for counts in _splits(self._room[seat], least, copies):
            cards = "".join(map(str.__mul__, NUMBERS, counts))
            rest = _count(*self._claims(without(stock, cards), others)[1:]) if others else 1
            yield in_order(self._seen[seat] + cards), rest * prod(map(comb, copies, counts))
