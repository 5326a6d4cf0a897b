"""What one observer can still tell about hidden cards, worked out from the history."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from .state import EVERYONE, History

Spot = tuple[str, int]  # ("hand", player) or ("place", place)


class Clue(NamedTuple):
    """A copy of this card lies at one of these spots. Different clues mean different copies."""

    card: str
    spots: frozenset[Spot]


class Memory(NamedTuple):
    played: list[tuple[int, str]]
    # Trades are public, so an identity card once seen can be followed for the rest of the race.
    lemmings: set[int]
    clues: list[Clue]


_NOTHING = Memory([], set(), [])
# Views are mostly asked for step after step, so each observer goes on from their last answer.
_LATEST: dict[int, tuple[History, Memory]] = {}


def recall(history: History, observer: int) -> Memory:
    """The result is shared, and must not be changed."""
    known, memory = _LATEST.get(observer, ((), _NOTHING))
    if history is known:
        return memory
    news, earlier = [], history
    while earlier and earlier is not known:
        news.append(earlier[1:])
        earlier = earlier[0]
    memory = _extended(memory if earlier is known else _NOTHING, reversed(news), observer)
    _LATEST[observer] = history, memory
    return memory


def _extended(memory: Memory, news: Iterable[tuple[Any, ...]], observer: int) -> Memory:
    played, lemmings, clues = [*memory.played], {*memory.lemmings}, [*memory.clues]
    for happening in news:
        match happening:
            case "play", player, card:
                played.append((player, card))
                clues = clues and _seen_leaving(clues, card, ("hand", player))
            case "reveal", place, card:
                clues = clues and _seen_leaving(clues, card, ("place", place))
            case "trade", player, move:
                played.append((player, move))
            case "identity", viewer, lemming if viewer in (observer, EVERYONE):
                lemmings.add(lemming)
            case "exchange", player, place, given, taken, hidden:
                hand, grass = ("hand", player), ("place", place)
                if not hidden:
                    clues = [*_seen_leaving(clues, given, hand), Clue(taken, frozenset([hand]))]
                elif player == observer:
                    clues = _seen_leaving(_seen_leaving(clues, given, hand), taken, grass)
                    clues.append(Clue(given, frozenset([grass])))
                else:
                    clues = [_exchanged_unseen(clue, hand, grass) for clue in clues]
    return Memory(played, lemmings, clues)


def _seen_leaving(clues: list[Clue], card: str, spot: Spot) -> list[Clue]:
    """Use up one clue to the card. An emptied place can hold no other."""
    used: Clue | None = None
    left = []
    for clue in clues:
        spots = clue.spots
        if clue.card == card and spot in spots:
            if used is None:
                used = clue
                continue
            # Either clue may have meant the card that left, so the other must cover both.
            spots |= used.spots
        left.append(Clue(clue.card, spots - {spot} if spot[0] == "place" else spots))
    return left


def _exchanged_unseen(clue: Clue, hand: Spot, grass: Spot) -> Clue:
    """Any card of the hand may now be in the path, and the path's card is in the hand."""
    if hand in clue.spots:
        return Clue(clue.card, clue.spots | {grass})
    return Clue(clue.card, clue.spots - {grass} | {hand}) if grass in clue.spots else clue
