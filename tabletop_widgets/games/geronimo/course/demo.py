"""Ten minutes that take a class from nothing to a first race."""

from tabletop_widgets.engine.notes import Note
from tabletop_widgets.teaching.course.demo_script import DemoScript
from tabletop_widgets.text.messages import _

DEMO = DemoScript(
    position={
        "hands": [
            "red+2 green+1 green+3 green+3 grass",
            "red+1 blue+3 green-1 yellow+2 brain",
            "red-1 blue-1 green+2 yellow+1 position",
            "red+3 blue+1 green+2 yellow+3 yellow-1",
        ],
        "identities": ["green", "red", "yellow", "blue"],
        "path": [
            *("?green+1", "red+2", "?green+1", "blue-2", "?yellow-2", "blue+2"),
            *("?red+2", "red-2", "?yellow+1", "green-2", "?red+3", "blue+3"),
        ],
    },
    opening=Note(
        _(
            "Lemmings race along the grass to the table's edge. **The first to jump off wins.**"
            " Each player owns one, and keeps its colour **secret**. Today we see everything:"
            " Player 1 is green."
        ),
        ("start -> edge", "player 1"),
    ),
    moves=(
        (
            "red+2",
            Note(
                _(
                    "On your turn, play **one card** to move any lemming. The card that it lands"
                    " on **takes effect** too, unless that lemming has already moved this turn."
                    " Now you: which card sends blue to place 3?"
                ),
                ("place 2", "blue -> place 3"),
                ask=True,
            ),
        ),
        (
            "blue+3",
            Note(
                _(
                    "The pale cards lie face down, and **turn up** when a lemming stops on them."
                    " Blue found a green card, so green moved: a **chain reaction**. Next, Player"
                    " 3 sends green to where red stands."
                ),
                ("place 3", "green -> red"),
            ),
        ),
        (
            "green+2",
            Note(
                _(
                    "A grass card holds one lemming, so green **slid on** to the next free card."
                    " And nobody goes back beyond Start. Player 4 is blue: which card takes blue"
                    " into the lead?"
                ),
                ("player 4's hand",),
                ask=True,
            ),
        ),
        (
            "blue+1",
            Note(
                _(
                    "A +1 carried blue five places! But now everybody can guess who owns blue."
                    " Next come the **three special cards**. Player 1 has the first."
                ),
                ("blue", "player 1's grass"),
            ),
        ),
        (
            "grass",
            Note(
                _(
                    "**Grass Replacement:** swap a card of your hand with any card of the path."
                    " Player 1 is green, and plans ahead."
                ),
                ("player 1's green+3 -> place 10",),
            ),
        ),
        (
            "replace 10 green+3",
            Note(
                _(
                    "Remember that green +3 on place 10. Player 2 is red, and would rather own a"
                    " better lemming."
                ),
                ("place 10", "player 2's brain"),
            ),
        ),
        (
            "brain",
            Note(
                _(
                    "**Brain change:** you must trade secret colours with somebody, without"
                    " looking first. Blue is in the lead. Whom should Player 2 trade with?"
                ),
                ("blue",),
                ask=True,
            ),
        ),
        (
            "trade player 4",
            Note(
                _(
                    "Player 2 now owns blue. That is why you keep your colour secret! Player 3 is"
                    " yellow, still on Start. Which card puts yellow in front?"
                ),
                ("yellow", "player 3's hand"),
                ask=True,
            ),
        ),
        (
            "position",
            Note(
                _(
                    "**Position change:** the first lemming and the last swap places. Special"
                    " cards work from the path too, and always end the turn."
                ),
                ("yellow", "blue"),
            ),
        ),
        (
            "red+3",
            Note(
                _(
                    "To win, a lemming must get **past place 12**. No exact number is needed."
                    " Green looks far behind, but Player 1 can win with one card. Which?"
                ),
                ("green -> edge",),
                ask=True,
            ),
        ),
        (
            "green+3",
            Note(
                _(
                    "**Gerónimooo!!!** In your own race, all the cards are shared out, and nobody"
                    " draws. **Play one card, follow the chain, and keep your colour secret.** You"
                    " are ready to play!"
                )
            ),
        ),
    ),
    other_answers=(
        (
            8,
            "yellow+1",
            Note(_("That moves yellow, but only a little. Another card would do far more.")),
        ),
        (
            10,
            "green+1",
            Note(
                _("That chain lets red win! Which card would make green slide on to place 10?"),
                ("place 10",),
            ),
        ),
    ),
)
