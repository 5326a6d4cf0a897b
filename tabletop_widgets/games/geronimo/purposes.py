"""What a move achieves, for a hint."""

from ...text.messages import _
from ...text.words import either, sentences
from .forecast import forecast
from .rules import Rules
from .state import COLOURS, LEMMING_NAMES, card_name, holder_in, place_name
from .view import View


def purpose(rules: Rules, view: View, move: str) -> str:
    coming = forecast(rules, view, move)
    if view.pending == "brain":
        return sentences(_trade(view, move), coming.words)
    if view.pending == "grass":
        return sentences(_replacement(view, move), coming.words)
    mine = view.identity
    assert mine
    place = coming.after.places[COLOURS.index(mine)]
    if coming.unseen is not None or not coming.after.to_move or place == view.lemmings[mine]:
        return coming.words
    return sentences(
        coming.words, _("That leaves your lemming on {place}.", place=place_name(place))
    )


def _trade(view: View, move: str) -> str:
    seen = view.identities + view.center
    known = seen[holder_in(move, len(view.hands)) - 1]
    possible = [known] if known else [colour for colour in view.lemmings if colour not in seen]
    names = either(LEMMING_NAMES[colour] for colour in possible)
    if len(possible) > 1:
        return _("You become {lemmings}, and cannot be sure which.", lemmings=names)
    gaps = {"lemming": names, "place": place_name(view.lemmings[possible[0]])}
    if known in view.zombies:
        return _("You become {lemming}, a zombie on {place}.", **gaps)
    return _("You become {lemming}, on {place}.", **gaps)


def _replacement(view: View, move: str) -> str:
    digits, given = move.split()[1:]
    gaps = {"given": card_name(given), "place": place_name(int(digits))}
    if taken := view.path[int(digits)]:
        return _("You leave {given} on {place}, and get {taken}.", taken=card_name(taken), **gaps)
    return _("You leave {given} on {place}, and get an unseen card.", **gaps)
