"""The keywords of a game. Its constructor, forms, rules panel and saved files follow this list.

The rules read a choice as `options["out_of_cards"]`.
"""

from tabletop_widgets.engine.protocol import Reading, Setting
from tabletop_widgets.text.messages import _

SETTINGS = (
    Setting("players", _("Players"), 4, range(2, 6)),
    Setting("wins", _("Races to win (G15)"), 1, range(1, 6)),
    Setting.house_rule(
        "out_of_cards",
        "G12",
        _("If all hands run out, who wins (G12)"),
        {
            "nobody": Reading(
                _("If every hand is empty before the race is won, nobody wins."), _("nobody")
            ),
            "leader": Reading(
                _(
                    "By house rule, if every hand is empty before the race is won, the regular"
                    " lemming furthest ahead wins. If it is tied, nobody does."
                ),
                _("the lemming in the lead"),
            ),
        },
    ),
)
