"""The move that clicks on the Gerónimooo!!! table stand for."""

from collections.abc import Sequence

from tabletop_widgets.text.messages import _

from ..rules.view import View


def move_from(view: View, picks: Sequence[str]) -> str:
    def picked(zone: str) -> list[str]:
        return [pick.rpartition(":")[2] for pick in picks if pick.startswith(f"{zone}:")]

    cards, places, lemmings = picked("hand"), picked("place"), picked("lemming")
    if view.pending == "grass":
        if not (cards and places):
            raise ValueError(_("Pick two cards: one of the path and one of your hand."))
        return f"replace {places[0]} {cards[0]}"
    if view.pending == "position":
        if len(lemmings) != 2:
            raise ValueError(_("Pick two lemmings: one that is first and one that is last."))
        return "switch " + " ".join(sorted(lemmings, key=lambda c: -view.lemmings.get(c, 0)))
    return " ".join([*cards, *(f"trade {holder}" for holder in picked("trade"))])
