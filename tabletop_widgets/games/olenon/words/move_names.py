"""A move in plain words: within a sentence, and on its button."""

from collections.abc import Sequence

from tabletop_widgets.text.messages import _
from tabletop_widgets.text.you import or_you

from ..odds.sampler import foreseen
from ..rules.rules import Rules
from ..rules.state import PASS, cards_of, read_talk
from ..rules.view import View
from .phrases import HARD_PASS, set_of, sets_of


def move_name(move: str, names: Sequence[str]) -> str:
    if move == PASS:
        return HARD_PASS
    if said := read_talk(move):
        return or_you(
            _("table talk by {who} about {cards}", who=names[said[0] - 1], cards=sets_of(said[1])),
            who=_("your table talk about {cards}"),
        )
    cards = cards_of(move)
    return sets_of(cards) if cards.isdecimal() else move


def action(rules: Rules, view: View, move: str) -> str:
    if move == PASS:
        return HARD_PASS
    cards = cards_of(move)
    if move not in view.legal_moves:
        return _("Play {move}", move=set_of(cards) if len(set(cards)) == 1 else move)
    played = set_of(cards)
    return {
        "lead": _("Lead {cards}", cards=played),
        "olenon": _("Olenon: add {cards}", cards=played),
        "update": _("Update with {cards}", cards=played),
        "reboot": _("Reboot with {cards}", cards=played),
    }[foreseen(rules, view, move)[0].kind]
