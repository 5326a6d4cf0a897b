"""Ten minutes that take a class from nothing to a first game of Olenon."""

from tabletop_widgets.engine.notes import Note
from tabletop_widgets.teaching.course.demo_script import DemoScript
from tabletop_widgets.text.messages import _

DEMO = DemoScript(
    position={
        "hands": ["0 0 2 2 2 4 6", "1 1 3 3 4 5 6", "0 1 1 2 3 3 6", "0 1 2 4 4 5 5"],
        "points": 1,
    },
    opening=Note(
        _(
            "**Get rid of all your cards first,** and your team wins the round. Partners sit"
            " opposite. Each player has seven cards. They are secret, but today we see them all."
        ),
        ("player 1", "player 3"),
    ),
    moves=(
        (
            "2",
            Note(
                _(
                    "When the middle is empty, you **lead** any number. Play goes to the left."
                    " The next player tries to beat it with a **higher** number."
                ),
                ("player 2's 4 -> middle",),
            ),
        ),
        (
            "4",
            Note(
                _(
                    "Beating the middle is called an **Update**. The beaten card is out."
                    " Now you: how can Player 3 beat this 4?"
                ),
                ("player 3's hand",),
                ask=True,
            ),
        ),
        (
            "6",
            Note(
                _(
                    "No number is higher than 6, but one beats it all the same: the lowest of all."
                    " What should Player 4 play?"
                ),
                ("player 4's hand",),
                ask=True,
            ),
        ),
        (
            "0",
            Note(
                _(
                    "A 0 on a 6 is a **Reboot**. You can also **match** the middle: add cards of"
                    " the same number. Watch Player 1."
                ),
                ("player 1's 0 -> middle",),
            ),
        ),
        (
            "0",
            Note(
                _(
                    "Matching is called **Olenon**. The pile now has two cards, so it takes"
                    " **two equal cards** to beat it. What can Player 2 play?"
                ),
                ("middle",),
                ask=True,
            ),
        ),
        (
            "3 3",
            Note(
                _(
                    "The middle has room for four. Whoever **fills it** clears it away, and leads"
                    " next. Can Player 3 do that?"
                ),
                ("middle",),
                ask=True,
            ),
        ),
        (
            "3 3",
            Note(
                _(
                    "**Four of a kind!** Player 3 leads, and a lead may be several equal cards."
                    " That gets rid of them faster."
                ),
                ("player 3's 1 -> middle",),
            ),
        ),
        ("1 1", Note()),
        (
            "5 5",
            Note(
                _(
                    "Player 1 has no 5 to match with, and no pair of 6s. There is only one thing"
                    " left to do. Can you find it?"
                ),
                ("player 1's hand",),
                ask=True,
            ),
        ),
        (
            "pass",
            Note(
                _(
                    "A **Hard Pass** takes one card from the middle, and you sit out. It leaves"
                    " a smaller pile, which one card can beat. You may also pass by choice."
                ),
                ("player 1's taken card", "middle"),
            ),
        ),
        ("6", Note()),
        ("0", Note()),
        (
            "2",
            Note(
                _(
                    "Player 1 is sitting out, and so is **skipped**. Their partner, Player 3,"
                    " is now alone against two."
                ),
                ("player 4 -> player 2",),
            ),
        ),
        (
            "5",
            Note(
                _(
                    "Player 3 has one card left, but a 2 cannot beat a 5. So they must pass too."
                    " Watch what happens when **both partners** have passed."
                ),
                ("player 1", "player 3"),
            ),
        ),
        (
            "pass",
            Note(
                _(
                    "A **Reset**: passers add their taken cards to their hands, and all are back"
                    " in. Whoever played last leads. Can Player 2 win now?"
                ),
                ("player 2's hand",),
                ask=True,
            ),
        ),
        (
            "1 1",
            Note(
                _(
                    "An empty hand scores a point. Today one wins, but a real game goes to two."
                    " On your turn: **beat it, match it or pass.** Talking is allowed."
                    " You are ready to play!"
                ),
                ("score",),
            ),
        ),
    ),
    other_answers=(
        (
            5,
            "1 1",
            Note(_("That works too: two 1s beat two 0s. In our game, Player 2 chooses the 3s.")),
        ),
        (
            15,
            "1",
            Note(_("That leaves one card, and somebody may beat this 1. Both could go at once.")),
        ),
    ),
)
