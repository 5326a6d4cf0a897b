"""A move in plain words: on its button, and within a sentence."""

from collections.abc import Sequence

from tabletop_widgets.text.messages import _
from tabletop_widgets.text.you import default_name, or_you

from ..rules.state import LEMMING_NAMES, card_name, place_name


def action(move: str) -> str:
    match move.split():
        case ["trade", "center", number]:
            return _("Trade with center card {number}", number=number)
        case ["trade", "player", number]:
            said = _("Trade with player {number}", number=number, who=default_name(int(number)))
            return or_you(said, who=_("Trade with yourself"))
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
            return or_you(_("a trade with {who}", who=who), who=_("a trade with you"))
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
