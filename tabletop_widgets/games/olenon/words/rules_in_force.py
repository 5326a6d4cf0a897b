"""Olenon's rules as they stand in one game, with its settings written in."""

from tabletop_widgets.engine.rulebook import Rule
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import spelled

from ..rules.rules import Rules
from .rulebook import RULEBOOK

_PRINTED_POINTS = 2
_AGREED = _("This game is played with a house rule.")


def _winning(points: int) -> Rule:
    if points == _PRINTED_POINTS:
        return RULEBOOK["winning"]._replace(text=_("Two points win the game for a team."))
    text = ngettext(
        "By house rule, one point wins the game for a team.",
        "By house rule, {count} points win the game for a team.",
        points,
        count=spelled(points),
    )
    return RULEBOOK["winning"]._replace(text=text)


def _leading(rules: Rules) -> Rule:
    rule = RULEBOOK["O1"]
    if not rules.set_leads:
        text = _("A lead is a single card, and the leader cannot pass.")
        return rule._replace(text=text, reason=_AGREED)
    if rules.overfill:
        text = _("A lead is any number of equal cards, and the leader cannot pass.")
    else:
        text = _("A lead is one to four cards of one number, and the leader cannot pass.")
    return rule._replace(text=text)


def _pile_size(overfill: bool) -> Rule:
    if not overfill:
        return RULEBOOK["O3"]._replace(text=_("A play may not make the pile larger than four."))
    return RULEBOOK["O3"]._replace(
        title=_("A pile may go past four"),
        text=_("You may add any number of equal cards, and four or more clear the pile."),
        reason=_AGREED,
    )


def _starting(way: str) -> Rule:
    text = {
        "left": _("The start moves one seat to the left each round, and the teams stay."),
        "same": _("The same player starts every round, and the teams stay."),
        "winner": _("Whoever went out starts the next round, and the teams stay."),
    }[way]
    rule = RULEBOOK["O12"]._replace(text=text)
    return rule if way == "left" else rule._replace(reason=_AGREED)


def in_force(rules: Rules) -> list[Rule]:
    reworded = (
        _winning(rules.points),
        _leading(rules),
        _pile_size(rules.overfill),
        _starting(rules.next_starter),
    )
    by_id = {rule.id: rule for rule in (*RULEBOOK, *reworded)}
    if rules.points == 1:  # There is no later round to start.
        del by_id["O12"]
    return list(by_id.values())
