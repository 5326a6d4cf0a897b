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
    Setting.house_rule(
        "trigger_moves",
        "G1",
        _("Whom a triggered card moves"),
        {
            "pictured": Reading(
                _(
                    "It moves the lemming that it shows, just as if it had been played. Nobody can"
                    " decline a trigger, and the card stays in the path."
                ),
                _("the lemming that it shows"),
            ),
            "lander": Reading(
                _(
                    "It moves the lemming that stands on it, whatever colour it shows. Nobody can"
                    " decline a trigger, and the card stays in the path."
                ),
                _("the lemming on it"),
            ),
        },
        implied=True,
    ),
    Setting.house_rule(
        "next_starter",
        "G15",
        _("Who starts later races"),
        {
            "left": Reading(
                _("Player 1 starts, and the start moves one seat each race."),
                _("the next player to the left"),
            ),
            "same": Reading(_("Player 1 starts every race."), _("the same player")),
            "winner": Reading(
                _(
                    "Player 1 starts, and then whoever won the last race. If nobody did, the start"
                    " moves one seat."
                ),
                _("the last winner"),
            ),
        },
        implied=True,
    ),
    Setting.house_rule(
        "safe_start",
        "Z3",
        _("Start is safe from zombies"),
        {
            True: Reading(_("A zombie infects nobody on Start.")),
            False: Reading(
                _(
                    "When a move or a swap leaves a zombie and regular lemmings on Start, all of"
                    " them are infected."
                ),
                title=_("Start is not safe"),
            ),
        },
        implied=True,
    ),
    Setting.house_rule(
        "stack_triggers",
        "Z5",
        _("A zombie that joins another triggers again"),
        {
            False: Reading(
                _(
                    "A zombie stops where its move ends. On another zombie it triggers the card"
                    " only if this was its first move of the turn."
                )
            ),
            True: Reading(
                _(
                    "A zombie stops where its move ends. On another zombie it triggers the card"
                    " even after a later move of the turn, but each card does this only once a"
                    " turn."
                )
            ),
        },
        implied=True,
    ),
)
