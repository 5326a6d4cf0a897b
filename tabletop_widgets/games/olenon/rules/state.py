"""The cards of Olenon and a whole position."""

from collections.abc import Iterable
from typing import NamedTuple

# A hand or a pile is a sorted string of digits, such as "1556": counting, finding and
# removing cards are then single string operations.
Cards = str

NUMBERS = "0123456"
DECK: Cards = "0" * 6 + "1" * 5 + "2" * 5 + "3" * 4 + "4" * 4 + "5" * 4 + "6" * 4
PLAYERS = (1, 2, 3, 4)
HAND_SIZE = 7
PASS = "pass"
NOTHING: tuple[Cards, ...] = ("", "", "", "")
_LOWER = {number: NUMBERS[:n] for n, number in enumerate(NUMBERS)}


class Match(NamedTuple):
    """What lasts from round to round. `score` is for players 1 and 3, then 2 and 4."""

    round: int
    starter: int
    score: tuple[int, int]


class State(NamedTuple):
    to_move: int | None
    hands: tuple[Cards, ...]
    middle: Cards
    passed: tuple[Cards, ...]
    last_played: int | None
    discards: Cards
    known: tuple[Cards, ...]  # The cards that everybody knows to be in each hand.
    match: Match
    winners: tuple[int, ...]
    # Once a forced pass has shown what a hand lacks: for each hand, the most that it can hold.
    at_most: tuple[Cards, ...] = ()


def in_order(cards: Iterable[str]) -> Cards:
    return "".join(sorted(cards))


def with_card(hand: Cards, card: str) -> Cards:
    higher = hand.lstrip(_LOWER[card])
    return hand.removesuffix(higher) + card + higher


def without(cards: Cards, removed: Cards) -> Cards:
    for card in removed:
        cards = cards.replace(card, "", 1)
    return cards


def team_of(player: int) -> int:
    return (player - 1) % 2


def partner_of(player: int) -> int:
    return (player + 1) % 4 + 1


def left_of(player: int) -> int:
    return player % 4 + 1


def cards_of(move: str) -> Cards:
    return move.replace(" ", "")


def sets_in(hand: Cards) -> list[Cards]:
    return [number * size for number in NUMBERS for size in range(1, hand.count(number) + 1)]


def talk(player: int, cards: Cards) -> str:
    return f"player {player} says {' '.join(cards)}"


def read_talk(move: str) -> tuple[int, Cards] | None:
    speaker, says, cards = move.partition(" says ")
    return (int(speaker[-1]), cards_of(cards)) if says else None
