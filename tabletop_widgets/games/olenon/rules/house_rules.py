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
        "sets_on_singles",
        "O2",
        _("A set may beat a single card"),
        {
            False: Reading(
                _(
                    "Count the cards in the middle as it is now, after any Olenon or Hard Pass, and"
                    " play exactly that many. A single card is answered by a single card."
                )
            ),
            True: Reading(
                _(
                    "One to four equal cards may beat a single card. Against a larger pile, play"
                    " exactly as many cards as it holds now."
                )
            ),
        },
        implied=True,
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
        "taken_count",
        "O4",
        _("Taken cards count toward four"),
        {
            False: Reading(_("Only cards still in the middle count toward four of a kind.")),
            True: Reading(
                _(
                    "After any play, cards of the pile's number that lie in front of passers count"
                    " toward four of a kind. They stay with their takers."
                ),
                title=_("Taken cards count toward four"),
            ),
        },
        implied=True,
    ),
    Setting.house_rule(
        "full_reset",
        "O5",
        _("Four of a kind is a full reset"),
        {
            True: Reading(
                _(
                    "After four of a kind, passers pick up their cards and are back in, and whoever"
                    " completed the pile leads. It makes no difference how the four cards got"
                    " there."
                )
            ),
            False: Reading(
                _(
                    "Four of a kind clears the pile, and whoever completed it leads. Passers stay"
                    " out, and their cards stay in front of them."
                ),
                title=_("Four of a kind only clears the pile"),
            ),
        },
        implied=True,
    ),
    Setting.house_rule(
        "free_pass",
        "O7",
        _("You may pass when you could play"),
        {
            True: Reading(
                _(
                    "You may take a Hard Pass even when you hold cards that you could play, as long"
                    " as the middle has a card to take."
                )
            ),
            False: Reading(
                _("You may take a Hard Pass only when you hold nothing that you could play."),
                title=_("No passing by choice"),
            ),
        },
        implied=True,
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
