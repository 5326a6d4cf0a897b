"""The deals of a race that fit what a seat has seen. Search has its own, in guesses.py."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random
from typing import Any

from tabletop_widgets.analysis.odds import redeals
from tabletop_widgets.analysis.odds.redeals import Retold, Stretch
from tabletop_widgets.engine.chance import shuffled
from tabletop_widgets.engine.filled_in import HANDS, Pieces
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.trace import UNTRACED

from ..rules.state import (
    CARD_ORDER,
    COLOURS,
    EVERYONE,
    IDENTITIES,
    UNKNOWN,
    History,
    State,
    happenings,
    holder_in,
)
from ..rules.view import imagined
from ..setup.position_checks import endings
from .traded_cards import Happening, Spread, Tracker, changed, spot_of

# A card that may be named later, wherever it has gone by then.
Card = list[str]


def _traded(identities: Sequence[int], player: int, holder: int) -> tuple[int, ...]:
    row = [*identities]
    row[player - 1], row[holder - 1] = row[holder - 1], row[player - 1]
    return tuple(row)


def _first_sight(now: State, past: Sequence[Happening], seat: Seat) -> Spread:
    """What the seat saw before anything happened."""
    hands, path, face_down = [*map(list, now.hands)], [*now.path], {*now.face_down}
    for happening in reversed(past):
        match happening:
            case "play", player, card if player:
                hands[player - 1].append(card)
            case "reveal", place, _:
                face_down.add(place)
            case "exchange", player, place, given, taken, _:
                hands[player - 1][hands[player - 1].index(taken)], path[place] = given, taken
    if seat != "all":
        hands = [hand if p == seat else [UNKNOWN] * len(hand) for p, hand in enumerate(hands, 1)]
        for place in face_down:
            path[place] = UNKNOWN
    return (*(tuple(sorted(hand)) for hand in hands), *((card,) if card else () for card in path))


def _laid_out(state: State, spread: Sequence[Sequence[str]]) -> State:
    players = len(state.hands)
    hands = tuple([tuple(sorted(hand)) for hand in spread[:players]])
    return state._replace(hands=hands, path=tuple(map("".join, spread[players:])))


def _found(cards: list[Card], name: str) -> Card:
    """A card of this name, or else an unseen one, which gets the name."""
    card = cards[cards.index([name] if [name] in cards else [UNKNOWN])]
    card[0] = name
    return card


def _news(before: State, after: State) -> list[Happening]:
    found, history = [], after.history
    while history is not before.history:
        found.append(history[1:])
        history = history[0]
    return found[::-1]


class GeronimoDeals(redeals.Deals):
    def __init__(self, engine: Any, stretch: Stretch, seat: Seat, loose: Pieces = ()) -> None:
        super().__init__(engine, stretch, seat)
        self.loose = loose
        self._now: State = stretch.states[-1]
        self._past = happenings(self._now.history)
        self._start = _first_sight(self._now, self._past, seat)
        known = [*imagined(self.view).identities]
        for keyword, at, card, _used in loose:
            if keyword == IDENTITIES:
                known[at - 1] = -1
                continue
            spot = at - 1 if keyword == HANDS else spot_of(at, engine.players)
            if card in self._start[spot]:
                self._start = changed(self._start, spot, card, UNKNOWN)
        self._tracker = Tracker(engine.cards, self._start, engine.players, seat)
        for happening in self._past:
            self._tracker.follow(happening)
        self._tracker.finish()
        self._stocks: dict[Spread, Counter[str]] = {}
        # Had anybody held the lemming that ended the race, they would have shown it.
        unheld = {n for ending in endings(self._now, engine) or () for n in ending} - {*known}
        self._rows = [
            row
            for row in permutations(range(len(known)))
            if all(seen in (-1, lemming) for seen, lemming in zip(known, row, strict=True))
        ]
        fitting = [row for row in self._rows if unheld.isdisjoint(row[: engine.players])]
        self._rows = fitting or self._rows  # A made-up position need not fit.

    def _stock(self, spread: Spread) -> Counter[str]:
        """Where a made-up position runs short of cards, the deck starts again."""
        if spread not in self._stocks:
            stock = +self._tracker.stock(spread)
            while stock.total() < sum(cards.count(UNKNOWN) for cards in spread):
                stock.update(self.engine.cards)
            self._stocks[spread] = stock
        return self._stocks[spread]

    # One whole deal

    def _cards(self, until: int, rng: Random) -> tuple[list[list[str]], list[list[str]], list[str]]:
        """The cards by spot after so many happenings, each exchange's two, and those in the box."""
        spread, laid = self._tracker.sample(rng)
        spots = [[[name] for name in cards] for cards in self._start]
        then, exchanged, players = None, [], self.engine.players
        for n, happening in enumerate(self._past):
            then = [*map(list, spots)] if n == until else then
            match happening:
                case "play", player, name if player:
                    hand = spots[player - 1]
                    _found(hand, name)
                    del hand[hand.index([name])]
                case "reveal", place, name:
                    _found(spots[spot_of(place, players)], name)
                case "exchange", player, place, _, taken, _:
                    hand, grass = spots[player - 1], spots[spot_of(place, players)]
                    if self._tracker.sees(happening):
                        _found(grass, taken)
                    at = hand.index(_found(hand, laid[n]))
                    hand[at], grass[0] = grass[0], hand[at]
                    exchanged.append([grass[0], hand[at]])
        stock = shuffled([*self._stock(spread).elements()], rng)
        for cards in spots:
            for card in cards:
                card[0] = stock.pop() if card[0] == UNKNOWN else card[0]
        named = [[[card[0] for card in cards] for cards in of] for of in (then or spots, exchanged)]
        return named[0], named[1], stock

    def _redealt(self, state: State, rng: Random) -> tuple[State, list[list[str]], list[str]]:
        """A state of this race with other secrets, the later exchanges, and the boxed cards."""
        until, players = len(happenings(state.history)), self.engine.players
        spots, exchanged, boxed = self._cards(until, rng)
        identities = rng.choice(self._rows)
        for kind, *facts in reversed(self._past):
            if kind == "trade":
                identities = _traded(identities, facts[0], holder_in(facts[1], players))
        history: History = ()
        held = identities  # Before the latest trade.
        for happening in self._past[:until]:
            match happening:
                case "trade", player, move:
                    held = identities
                    identities = _traded(held, player, holder_in(move, players))
                case "identity", viewer, _ if viewer != EVERYONE:
                    happening = "identity", viewer, held[viewer - 1]
                case "exchange", player, place, _, _, hidden:
                    happening = "exchange", player, place, *exchanged.pop(0), hidden
            history = (history, *happening)
        twin = _laid_out(state, spots)._replace(identities=identities, history=history)
        return twin, exchanged, boxed

    def state(self, rng: Random) -> State:
        return self._redealt(self._now, rng)[0]

    def retold(self, rng: Random) -> Retold:
        start, exchanged, boxed = self._redealt(self.stretch.states[0], rng)
        moves = [
            f"replace {move.split()[1]} {exchanged.pop(0)[0]}" if "replace" in move else move
            for move in self.stretch.moves
        ]
        grass = [start.path[place] for place in sorted(self.engine.grass, key=lambda p: p < 0)]
        piles = {
            "grass": [*grass, *(card for hand in start.hands for card in hand), *boxed],
            "identities": [COLOURS[lemming] for lemming in start.identities],
        }
        return Retold(start, piles, moves)

    # Every way that a move can go

    def supposing(self, player: int, move: str) -> list[State]:
        state, card = self.state(Random(0)), move.split()[-1]
        if card not in CARD_ORDER:
            return [state]
        for spread in self._tracker.chances:
            hand = spread[player - 1]
            if card in hand or (UNKNOWN in hand and self._stock(spread)[card]):
                hands = (*state.hands[: player - 1], (card,), *state.hands[player:])
                return [state._replace(hands=hands)]
        return []

    def ways(self, move: str) -> Iterator[tuple[float, State]]:
        """A card stays unknown unless the move shows it, so each state stands for many deals."""
        assert self._now.to_move
        spreads, card = self._tracker.chances, move.split()[-1]
        if card in CARD_ORDER:  # Another player's move shows that they hold its card.
            spreads = self._tracker.given(self._now.to_move - 1, card)
        for spread, chance in spreads.items():
            state = _laid_out(self._now, spread)._replace(identities=self._rows[0])
            yield from self._branches(state, move, self._stock(spread), chance)

    def _branches(
        self, state: State, move: str, stock: Counter[str], chance: float
    ) -> Iterator[tuple[float, State]]:
        after = self.engine.apply(state, move, UNTRACED)
        for happening in _news(state, after):
            match happening:
                case "reveal", place, card if card == UNKNOWN:
                    break
                case "exchange", _, place, _, card, _ if card == UNKNOWN:
                    if self._tracker.sees(happening):
                        break
        else:
            shows = not after.to_move or after.zombies != state.zombies or state.pending == "brain"
            rows = self._rows if shows else self._rows[:1]
            yield from ((chance / len(rows), state._replace(identities=row)) for row in rows)
            return
        path, total = [*state.path], stock.total()
        for card, copies in sorted(stock.items()):
            if copies:
                path[place], rest = card, stock.copy()
                rest[card] -= 1
                known = state._replace(path=tuple(path))
                yield from self._branches(known, move, rest, chance * copies / total)
