"""Guesses at the hidden cards and identities that fit all that a seat has seen."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate, permutations
from math import prod
from random import Random

from tabletop_widgets.engine.chance import shuffled

from ..rules.memory import Spot
from ..rules.state import UNKNOWN, State
from ..rules.view import View, hops_played, imagined

# How much likelier a player is to push their own lemming forward, or back, than another.
_FORWARD, _BACK = 4.0, 0.25


def _likely_identities(
    view: View, known: Sequence[int]
) -> tuple[list[tuple[int, ...]], list[float]]:
    """Every possible row of identities, weighted by the cards that each one's holders played."""
    odds = [[1.0] * len(known) for _ in known]
    for slot, hops in enumerate(hops_played(view)):
        for lemming, steps in hops:
            odds[slot][lemming] *= _FORWARD if steps > 0 else _BACK
    rows = [
        row
        for row in permutations(range(len(known)))
        if all(seen in (-1, lemming) for seen, lemming in zip(known, row, strict=True))
    ]
    weights = (prod(odds[slot][lemming] for slot, lemming in enumerate(row)) for row in rows)
    return rows, list(accumulate(weights))


def _follow(
    clues: Sequence[tuple[str, tuple[Spot, ...]]], room: dict[Spot, int], rng: Random
) -> dict[Spot, list[str]]:
    """Give each clue's card one of its spots, moving others aside where a spot is full."""
    placed: dict[Spot, list[int]] = {spot: [] for spot in room}

    def settle(clue: int, tried: set[Spot]) -> bool:
        # A spot is as likely as the number of hidden cards that it holds.
        spots = [spot for spot in clues[clue][1] if room.get(spot)]
        for spot in sorted(spots, key=lambda spot: -(rng.random() ** (1 / room[spot]))):
            if spot in tried:
                continue
            tried.add(spot)
            if len(placed[spot]) == room[spot]:
                moved = next((other for other in placed[spot] if settle(other, tried)), None)
                if moved is None:
                    continue
                placed[spot].remove(moved)
            placed[spot].append(clue)
            return True
        return False

    for clue in range(len(clues)):
        settle(clue, set())
    return {spot: [clues[clue][0] for clue in found] for spot, found in placed.items()}


def sampler(view: View, deck: Sequence[str]) -> Callable[[Random], State]:
    base = imagined(view)
    rows, weights = _likely_identities(view, base.identities)
    room: dict[Spot, int] = {("place", p): 1 for p, card in view.path.items() if card is None}
    room |= {("hand", p): h.count(UNKNOWN) for p, h in enumerate(base.hands, 1) if UNKNOWN in h}
    # A clue that may point to a card which this seat can see tells nothing more.
    clues = [clue for clue in view.clues if all(spot in room for spot in clue[1])]
    seen = Counter([*base.path, *view.discards, *(card for card, _ in clues)])
    seen.update(card for hand in base.hands for card in hand)
    unseen = list((Counter(deck) - seen).elements())
    # A made-up position can hold more cards than the deck does.
    missing = sum(room.values()) - len(clues) - len(unseen)

    def sample(rng: Random) -> State:
        stock = shuffled(unseen + rng.choices(deck, k=max(0, missing)), rng)
        path, hands = list(base.path), list(base.hands)
        for spot, cards in _follow(clues, room, rng).items():
            cards += [stock.pop() for _ in range(room[spot] - len(cards))]
            if spot[0] == "place":
                path[spot[1]] = cards[0]
            else:
                hands[spot[1] - 1] = tuple(sorted(cards))
        (identities,) = rng.choices(rows, cum_weights=weights)
        return base._replace(path=tuple(path), hands=tuple(hands), identities=identities)

    return sample
