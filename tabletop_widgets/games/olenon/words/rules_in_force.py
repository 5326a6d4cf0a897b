"""Olenon's rules as they stand in one game, with its settings written in."""

from collections.abc import Sequence

from tabletop_widgets.engine.rulebook import Rule
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import sentences, spelled

from ..rules.rules import Rules
from .rulebook import RULEBOOK

_PRINTED_POINTS = 2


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


def _printed_rules(rules: Rules) -> dict[str, str]:
    """The other rules that a house rule would make untrue."""
    texts: dict[str, str] = {}
    if rules.options["sets_on_singles"]:
        texts["O10"] = sentences(
            RULEBOOK["O10"].text, _("By house rule, up to four 0s may beat a single 6.")
        )
    if not rules.options["full_reset"]:
        texts["four-of-a-kind"] = _(
            "A pile that reaches four equal cards is cleared away. Whoever completed it leads."
        )
    return texts


def in_force(rules: Rules, chosen: Sequence[Rule]) -> list[Rule]:
    """`chosen` has each house rule's reading. Here is what depends on more than one of them."""
    by_id = {rule.id: rule for rule in (*chosen, _winning(rules.points))}
    if rules.options["set_leads"] and rules.options["overfill"]:
        text = _("A lead is any number of equal cards, and the leader cannot pass.")
        by_id["O1"] = by_id["O1"]._replace(text=text)
    for rule, reworded in _printed_rules(rules).items():
        by_id[rule] = by_id[rule]._replace(text=reworded)
    if rules.points == 1:  # There is no later round to start.
        del by_id["O12"]
    return list(by_id.values())
