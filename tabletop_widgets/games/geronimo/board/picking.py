"""The move that clicks on the Gerónimooo!!! table stand for, and that move in words."""

from collections.abc import Sequence

from tabletop_widgets.text.messages import _

from ..rules.state import LEMMING_NAMES, card_name, place_name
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


def action(move: str) -> str:
    match move.split():
        case ["trade", "center", number]:
            return _("Trade with center card {number}", number=number)
        case ["trade", "player", number]:
            return _("Trade with player {number}", number=number)
        case ["switch", first, last]:
            return _(
                "Switch {first} and {last}", first=LEMMING_NAMES[first], last=LEMMING_NAMES[last]
            )
        case ["replace", place, card]:
            return _("Lay {card} on {place}", card=card_name(card), place=place_name(int(place)))
        case ["pass"]:
            return _("Pass")
    return _("Play {card}", card=card_name(move))


def move_name(move: str, names: Sequence[str]) -> str:
    match move.split():
        case ["trade", "center", number]:
            return _("a trade with center card {number}", number=number)
        case ["trade", "player", number]:
            seated = 1 <= int(number) <= len(names)
            who = names[int(number) - 1] if seated else _("Player {number}", number=number)
            return _("a trade with {who}", who=who)
        case ["switch", first, last]:
            gaps = {"first": LEMMING_NAMES[first], "last": LEMMING_NAMES[last]}
            return _("a swap of {first} and {last}", **gaps)
        case ["replace", place, "?"]:
            return _("a hidden card onto {place}", place=place_name(int(place)))
        case ["replace", place, card]:
            return _("{card} onto {place}", card=card_name(card), place=place_name(int(place)))
        case ["pass"]:
            return _("a pass")
    return card_name(move)
