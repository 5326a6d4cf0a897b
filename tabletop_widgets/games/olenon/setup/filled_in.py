"""The cards of an Olenon position that nobody gave."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tabletop_widgets.engine import filled_in
from tabletop_widgets.engine.filled_in import (
    HANDS,
    Filled,
    Pieces,
    hands_named,
    in_hand,
    less,
    played,
)
from tabletop_widgets.engine.trace import Event
from tabletop_widgets.text.reading import items

from ..rules.notation import read_hand
from ..rules.state import State
from ..rules.view import View


def _held(hands: Iterable[str]) -> list[Filled]:
    return [Filled(HANDS, player, card) for player, hand in enumerate(hands, 1) for card in hand]


class OlenonFilling(filled_in.Filling):
    def pieces(self, state: State) -> Iterable[Filled]:
        return _held(state.hands)

    def left_out(self, given: Mapping[str, Any], state: State) -> Pieces:
        hands = [] if given.get(HANDS) is None else items(given[HANDS], HANDS)
        named = ("" if hand is None else read_hand(hand, HANDS) for hand in hands)
        return less(self.pieces(state), _held(named))

    def after(self, pieces: Pieces, event: Event, player: int) -> tuple[Pieces, Pieces]:
        hand = event.state.hands[player - 1]
        if event.kind in ("lead", "update", "reboot", "olenon"):
            number = event.facts["cards"][0]
            gone = played(pieces, player, number, hand.count(number))
            return less(pieces, gone), gone
        # These depend on a hand, but leave its cards free to be dealt afresh.
        if event.kind in ("hard-pass", "talk") and in_hand(pieces, player):
            return pieces, (Filled(HANDS, player),)
        return pieces, ()

    def deciding(self, pieces: Pieces, events: Sequence[Event]) -> Pieces:
        return ()

    def seen(self, pieces: Pieces, view: View) -> Pieces:
        return tuple(piece for piece in pieces if view.hands[piece.at - 1] is not None)

    def names(self, pieces: Pieces, players: Sequence[str]) -> list[str]:
        return hands_named(pieces, players)
