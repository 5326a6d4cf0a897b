"""The keywords of a game. Its constructor, forms, rules panel and saved files follow this list.

The rules read a choice as `options["overfill"]`.
"""

from tabletop_widgets.engine.protocol import Reading, Setting
from tabletop_widgets.text.messages import _

SETTINGS = (
    Setting.house_rule(
        "set_leads",
        "O1",
        _("A lead may be several cards"),
        {
            True: Reading(
                _("A lead is one to four cards of one number, and the leader cannot pass.")
            ),
            False: Reading(_("A lead is a single card, and the leader cannot pass.")),
        },
    ),
    Setting.house_rule(
        "overfill",
        "O3",
        _("A pile may go past four"),
        {
            False: Reading(_("A play may not make the pile larger than four.")),
            True: Reading(
                _("You may add any number of equal cards, and four or more clear the pile."),
                title=_("A pile may go past four"),
            ),
        },
    ),
    Setting.house_rule(
        "next_starter",
        "O12",
        _("Who starts later rounds"),
        {
            "left": Reading(
                _("The start moves one seat to the left each round, and the teams stay."),
                _("the next player to the left"),
            ),
            "same": Reading(
                _("The same player starts every round, and the teams stay."), _("the same player")
            ),
            "winner": Reading(
                _("Whoever went out starts the next round, and the teams stay."),
                _("whoever went out"),
            ),
        },
    ),
    Setting("points", _("Points to win"), 2, range(1, 10)),
)
