"""What a move achieves, for a hint."""

from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import either, sentences

from ..rules.rules import Rules
from ..rules.state import LEMMING_NAMES, card_name, place_name
from ..rules.view import View
from ..words.forecast import forecast
from .move_facts import mine, replacement, trade


def purpose(rules: Rules, view: View, move: str) -> str:
    coming = forecast(rules, view, move)
    if view.pending == "brain":
        return sentences(_trade(view, move), coming.words)
    if view.pending == "grass":
        return sentences(_replacement(view, move), coming.words)
    place, now = coming.after.places[mine(view)], [*view.lemmings.values()][mine(view)]
    if not coming.certain or not coming.after.to_move or place == now:
        return coming.words
    leaves = _("That leaves your lemming on {place}.", place=place_name(place))
    return sentences(coming.words, leaves)


def _trade(view: View, move: str) -> str:
    colour, *others = possible = trade(view, move).possible
    names = either(LEMMING_NAMES[colour] for colour in possible)
    if others:
        return _("You become {lemmings}, and cannot be sure which.", lemmings=names)
    gaps = {"lemming": names, "place": place_name(view.lemmings[colour])}
    if colour in view.zombies:
        return _("You become {lemming}, a zombie on {place}.", **gaps)
    return _("You become {lemming}, on {place}.", **gaps)


def _replacement(view: View, move: str) -> str:
    place, given, taken = replacement(view, move)
    gaps = {"given": card_name(given), "place": place_name(place)}
    if taken:
        return _("You leave {given} on {place}, and get {taken}.", taken=card_name(taken), **gaps)
    return _("You leave {given} on {place}, and get an unseen card.", **gaps)
