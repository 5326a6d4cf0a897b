"""A race as numbers. docs/agents.md gives their order, which trained agents depend on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations

from tabletop_widgets.analysis import encoding
from tabletop_widgets.analysis.encoding import from_seat, one_hot

from ..rules.rules import Rules
from ..rules.state import COLOURS, GRAVEYARD, HOPS, OFF_THE_TABLE, in_order
from ..rules.view import View


class GeronimoEncoding(encoding.Encoding):
    engine: Rules

    def __init__(self, engine: Rules) -> None:
        super().__init__(engine)
        self._copies = Counter(in_order(engine.cards))
        self._colours = COLOURS[: len(engine.start().places)]

    def moves(self) -> Sequence[str]:
        players = self.engine.players
        return [
            *self._copies,
            *(f"trade player {player}" for player in range(1, players + 1)),
            *(f"trade center {n}" for n in range(1, 5 - players)),
            *(f"switch {first} {last}" for first, last in permutations(self._colours, 2)),
            *(f"replace {place} {card}" for place in self.engine.grass for card in self._copies),
        ]

    def _counts(self, cards: Iterable[str]) -> list[float]:
        held = Counter(cards)
        return [held[card] / copies for card, copies in self._copies.items()]

    def _pushes(self, view: View, player: int) -> list[float]:
        """For each lemming, the shares of a player's cards that sent it on, and back."""
        hops = [HOPS[move] for who, move in view.played if who == player and move in HOPS]
        ways = Counter((lemming, steps > 0) for lemming, steps in hops)
        lemmings = range(len(self._colours))
        return [ways[n, on] / max(1, len(hops)) for n in lemmings for on in (True, False)]

    def features(self, view: View) -> list[float]:
        assert isinstance(view.seat, int)
        engine, colours = self.engine, self._colours
        found = [
            *self._counts(view.hand),
            *self._counts(view.discards),
            *one_hot(view.pending, ("brain", "position", "grass")),
            *one_hot(view.seat, range(1, engine.players + 1)),
        ]
        for colour in colours:
            found += one_hot(view.lemmings[colour], range(GRAVEYARD, OFF_THE_TABLE + 1))
            found.append(float(colour in view.zombies))
        for place in engine.grass:
            found += [float(place in view.face_down), *one_hot(view.path[place], self._copies)]
        for player in from_seat(view.seat, engine.players):
            known = (card for card, spots in view.clues if spots == (("hand", player),))
            found += [
                view.hand_sizes[player - 1] / len(engine.cards),
                float(player == view.to_move),
                view.score[player - 1] / engine.wins,
                *one_hot(view.identities[player - 1], colours),
                *self._pushes(view, player),
                *self._counts(known),
            ]
        for identity in view.center:
            found += one_hot(identity, colours)
        return found
