"""Smaller, plainer and varied positions of Olenon, for examples."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import Any

from tabletop_widgets.analysis.examples.shrinking import Position, Shrinking
from tabletop_widgets.engine.trace import Event

from ..rules.state import DECK, HAND_SIZE

_PLAINEST_FIRST = (1, 2, 3, 4, 5, 6, 0)  # A 0 has a rule of its own.
_SEATS = range(4)


def _at(position: Position, key: str, seat: int, value: object) -> Position:
    return position | {key: [value if n == seat else old for n, old in enumerate(position[key])]}


def _less(cards: Sequence[int], card: int, copies: int = 1) -> list[int]:
    first = cards.index(card)
    return [*cards[:first], *cards[first + copies :]]


def _cards(position: Position) -> list[int]:
    taken = (card for card in position["passed"] if card is not None)
    held = (card for hand in position["hands"] for card in hand)
    return [*position["middle"], *taken, *held, *position["discards"]]


def _scored(position: Position, score: Sequence[int]) -> Position:
    return position | {"score": [*score], "round": sum(score) + 1, "starter": None}


def _renumbered(position: Position, numbers: Mapping[int, int]) -> Position:
    def row(cards: Iterable[Any]) -> list[Any]:
        return [numbers.get(card, card) for card in cards]

    piles = {key: row(position[key]) for key in ("middle", "passed", "discards")}
    return position | piles | {"hands": [*map(row, position["hands"])]}


def _turned(position: Position) -> Position:
    """With the mover as player 1."""
    by, last = position["to_move"] - 1, position["last_played"]
    rows = {key: position[key][by:] + position[key][:by] for key in ("hands", "passed")}
    players = {"to_move": 1, "last_played": last and (last - 1 - by) % 4 + 1}
    return position | rows | players | {"score": position["score"][:: -1 if by % 2 else 1]}


def _with_fewer_cards(position: Position) -> Iterator[Position]:
    hands, middle, discards = position["hands"], position["middle"], position["discards"]
    anybodys = position | {"last_played": None}  # It follows from who has passed.
    yield position | {"discards": []}
    for seat, hand in enumerate(hands):
        if len(hand) > 1:
            for card in dict.fromkeys(hand):
                yield _at(position, "hands", seat, [card])
                yield _at(position, "hands", seat, _less(hand, card))
                if middle:  # A set must match the pile, so the two shrink together.
                    yield _at(position, "hands", seat, _less(hand, card)) | {"middle": middle[1:]}
    yield anybodys | {"middle": [], "passed": [None] * 4}
    yield anybodys | {"passed": [None] * 4}
    for seat in _SEATS:
        if position["passed"][seat] is not None:
            yield _at(position, "passed", seat, None)
            yield _at(anybodys, "passed", seat, None)
    yield from (position | {"middle": middle[:size]} for size in range(len(middle)))
    yield from (position | {"discards": _less(discards, card)} for card in dict.fromkeys(discards))


def _with_other_cards(position: Position) -> Iterator[Position]:
    hands, middle, mover = position["hands"], position["middle"], position["to_move"] - 1
    if middle:  # The same pile, with one card fewer to come from the hand.
        for card in dict.fromkeys(hands[mover]):
            fewer = _at(position, "hands", mover, _less(hands[mover], card))
            yield fewer | {"middle": [*middle, middle[0]]}
    for one, other in combinations(_PLAINEST_FIRST, 2):
        yield _renumbered(position, {one: other, other: one})
    for number in _PLAINEST_FIRST:
        yield position | {"middle": [number] * len(middle)}
        for seat, hand in enumerate(hands):
            if position["passed"][seat] is not None:
                yield _at(position, "passed", seat, number)
            for card in dict.fromkeys(hand):
                for copies in {1, hand.count(card)} if card != number else ():
                    yield _at(
                        position, "hands", seat, _less(hand, card, copies) + [number] * copies
                    )


class OlenonShrinking(Shrinking):
    def size(self, position: Position) -> tuple[int, Any]:
        cards, held = _cards(position), sum(map(len, position["hands"]))
        match = position["round"], position["starter"], position["to_move"]
        return len(cards), (held, match, [*map(_PLAINEST_FIRST.index, cards)])

    def nearby(self, position: Position, steps: Sequence[Event]) -> Iterator[Position]:
        first, second = position["score"]
        for score in dict.fromkeys([(0, 0), (first, 0), (0, second)]):
            yield _scored(position, score)
        yield _turned(position)
        yield from filter(self._could_arise, _with_fewer_cards(position))
        yield from _with_other_cards(position)

    def _could_arise(self, position: Position) -> bool:
        """With somebody out, the middle is empty only if the player before took its last card."""
        passed = position["passed"]
        if position["middle"] or not self.engine.options["full_reset"]:
            return True
        return passed == [None] * 4 or passed[position["to_move"] - 2] is not None

    def varied(self, position: Position, steps: Sequence[Event], rng: Random) -> Position:
        position = position | {"discards": []}  # Their cards are free to be used.
        seat = rng.choice([position["to_move"] - 1, rng.choice(_SEATS)])
        hand, middle = position["hands"][seat], position["middle"]
        # Sets are what random deals lack, so a number that is there already is likely.
        number = rng.choice(rng.choice([_PLAINEST_FIRST, hand, middle or hand]))
        fewer = _less(hand, rng.choice(hand))
        anybodys = position | {"last_played": None}
        gathered = [
            [card for card in cards if card != number] or cards[:1] for cards in position["hands"]
        ]
        gathered[seat] = [*[number] * rng.randint(2, DECK.count(str(number))), *gathered[seat]][
            :HAND_SIZE
        ]
        changes = [
            _at(position, "hands", seat, fewer),
            _at(position, "hands", seat, [*fewer, number]),
            _at(position, "hands", seat, [number, *hand][:HAND_SIZE]),
            _at(position, "hands", seat, [number] * rng.randint(1, 4)),
            position | {"hands": gathered},
            anybodys | {"hands": gathered, "middle": [], "passed": [None] * 4},
            anybodys | {"middle": [number] * rng.randint(0, 3)},
            _at(anybodys, "passed", rng.choice(_SEATS), rng.choice([None, number])),
            _scored(position, [rng.randrange(self.engine.points) for _team in range(2)]),
        ]
        return rng.choice([*filter(self._could_arise, changes)] or [position])

    def bystanders(
        self, position: Position, steps: Sequence[Event]
    ) -> Iterator[tuple[Sequence[str], Iterable[Position]]]:
        for seat, hand in enumerate(position["hands"]):
            for card in dict.fromkeys(hand):
                kept = min(hand.count(card), *(s.state.hands[seat].count(str(card)) for s in steps))
                # The first copies keep their keys when the others are played.
                for copy in range(1, kept + 1):
                    hands = (
                        _less(hand, card, copy) + [n] * copy for n in _PLAINEST_FIRST if n != card
                    )
                    others = [_at(position, "hands", seat, other) for other in hands]
                    yield [f"h{seat + 1}-{card}-{copy}"], others
