"""Where the cards that a seat has seen may have got to, and how likely each way is.

Every shuffle counts once, and so does each card of a hand that may have been laid face down. A
card that shows itself is a copy that the seat was following, if one is there; otherwise it is any
of the unseen copies.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.text.messages import _

from ..rules.state import UNKNOWN

# The cards at each spot, sorted, with UNKNOWN for those that the seat has never seen. The spots
# are the hands, and then one for each entry of a state's path.
Spread = tuple[tuple[str, ...], ...]
Happening = tuple[Any, ...]


class Route(NamedTuple):
    """One way to reach a spread. `laid` is the card that another player laid face down."""

    weight: float
    earlier: Spread
    laid: str


def changed(spread: Spread, spot: int, out: str, *into: str) -> Spread:
    cards = [*spread[spot], *into]
    cards.remove(out)
    spots = [*spread]
    spots[spot] = tuple(sorted(cards))
    return tuple(spots)


def spot_of(place: int, players: int) -> int:
    """Places behind Start count from the end, as they do in a path."""
    return place + players if place > 0 else place


def _shares(weights: dict[Spread, float]) -> dict[Spread, float]:
    total = sum(weights.values())
    return {spread: weight / total for spread, weight in weights.items()}


class Tracker:
    def __init__(self, deck: Sequence[str], start: Spread, players: int, seat: Seat) -> None:
        self._players, self._seat = players, seat
        self._unplayed = Counter(deck)
        self.chances = {start: 1.0}
        self._routes: list[dict[Spread, list[Route]]] = []

    def stock(self, spread: Spread) -> Counter[str]:
        """The unseen cards. A count is below 0 if a made-up position has more than the deck."""
        left = self._unplayed.copy()
        left.subtract(card for card in chain(*spread) if card != UNKNOWN)
        return left

    def showing(self, spread: Spread, spot: int, card: str) -> tuple[float, Spread]:
        """How well it fits that a card is seen at a spot, and what is then known."""
        if card in spread[spot]:
            return 1.0, spread
        if not (unknown := spread[spot].count(UNKNOWN)):
            return 0.0, spread
        stock = +self.stock(spread)
        # With no copy left it may still be a made-up position's. `finish` decides.
        fit = unknown * max(1, stock[card]) / max(1, stock.total())
        return fit, changed(spread, spot, UNKNOWN, card)

    def sees(self, happening: Happening) -> bool:
        """Whether the seat sees which cards an exchange moves."""
        _kind, player, *_cards, hidden = happening
        return not hidden or self._seat in ("all", player)

    def _after(self, spread: Spread, happening: Happening) -> Iterator[tuple[float, Spread, str]]:
        match happening:
            case "play", player, card if player:
                fit, spread = self.showing(spread, player - 1, card)
                if fit:
                    yield fit, changed(spread, player - 1, card), ""
            case "reveal", place, card:
                fit, spread = self.showing(spread, spot_of(place, self._players), card)
                yield fit, spread, ""
            case "exchange", player, place, given, taken, _:
                hand, grass = player - 1, spot_of(place, self._players)
                if self.sees(happening):
                    first, spread = self.showing(spread, hand, given)
                    second, spread = self.showing(spread, grass, taken)
                    choices = {given: first * second}
                else:
                    choices, (taken,) = dict(Counter(spread[hand])), spread[grass]
                for laid, fit in choices.items():
                    if fit:
                        swapped = changed(changed(spread, hand, laid, taken), grass, taken, laid)
                        yield fit, swapped, laid
            case _:
                yield 1.0, spread, ""

    def follow(self, happening: Happening) -> None:
        routes: dict[Spread, list[Route]] = {}
        for spread, chance in self.chances.items():
            for fit, after, laid in self._after(spread, happening):
                if fit:
                    routes.setdefault(after, []).append(Route(chance * fit, spread, laid))
            if len(routes) > limits.TRACKED_WAYS:
                raise ValueError(
                    _(
                        "So many cards were traded face down that they could lie in over"
                        " {most:,} ways, which is too many to work out the odds.",
                        most=limits.TRACKED_WAYS,
                    )
                )
        if happening[0] == "play":
            self._unplayed[happening[2]] -= 1
        self._routes.append(routes)
        self.chances = _shares({s: sum(way.weight for way in ways) for s, ways in routes.items()})

    def _within_the_deck(self, weights: dict[Spread, float]) -> dict[Spread, float]:
        """Keep the spreads that need the fewest cards beyond the deck: in a real game, none."""
        if not weights:
            raise ValueError(_("By what this seat has seen, the player cannot hold that card."))
        beyond = {spread: (-self.stock(spread)).total() for spread in weights}
        fewest = min(beyond.values())
        return _shares({s: weight for s, weight in weights.items() if beyond[s] == fewest})

    def finish(self) -> None:
        self.chances = self._within_the_deck(self.chances)

    def given(self, spot: int, card: str) -> dict[Spread, float]:
        """The chances, should a card turn out to be at a spot."""
        weights: dict[Spread, float] = {}
        for spread, chance in self.chances.items():
            fit, shown = self.showing(spread, spot, card)
            if fit:
                weights[shown] = weights.get(shown, 0) + chance * fit
        return self._within_the_deck(weights)

    def sample(self, rng: Random) -> tuple[Spread, list[str]]:
        """A spread as it is now, and the card laid by each happening that led to it."""
        (now,) = rng.choices([*self.chances], [*self.chances.values()])
        spread, laid = now, []
        for routes in reversed(self._routes):
            ways = routes[spread]
            route = ways[0] if len(ways) == 1 else rng.choices(ways, [w.weight for w in ways])[0]
            spread = route.earlier
            laid.append(route.laid)
        return now, laid[::-1]
