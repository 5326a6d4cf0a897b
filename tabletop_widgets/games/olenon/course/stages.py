"""The Olenon chapter: its teaching text and its exercises, in order."""

from functools import partial
from typing import Any

from tabletop_widgets.game import Game
from tabletop_widgets.teaching.course.chapter import Chapter, Chapters, Stage
from tabletop_widgets.teaching.exercises.challenge import Challenge
from tabletop_widgets.teaching.exercises.exercise import Exercise
from tabletop_widgets.teaching.exercises.one_turn import one_turn
from tabletop_widgets.teaching.exercises.question import Question
from tabletop_widgets.teaching.feedback.explanations import fired
from tabletop_widgets.text.messages import _

from .goals import WIN_THE_GAME, WIN_THE_ROUND, one_play
from .new_games import at_position, new_game

_OTHERS = ["0 1 5", "1 2 6", "0 3 5"]


def _holding(hand: str, **position: Any) -> Game:
    return at_position(hands=[hand, *_OTHERS], **position)


def _goal() -> list[Exercise]:
    return [
        one_turn(
            "olenon-lead",
            _("Start a pile"),
            new_game(seed=7),
            _("You are Player 1. The middle is empty, so you lead. Play two equal cards."),
            one_play(
                lambda game: len(game.view().middle) == 2,
                _("The goal is two equal cards, so pick both before you play."),
            ),
            _("Pick two cards that show the same number, then play them together."),
            teaches="turn deal teams",
            seat=1,
        ),
    ]


def _beat() -> list[Exercise]:
    return [
        one_turn(
            "olenon-update",
            _("Update"),
            _holding("1 3 5", middle="3"),
            _("Beat the 3 with a higher number."),
            one_play(
                fired("update"),
                _("An equal number joins the pile. It takes a higher one to beat it."),
                {"hard-pass": _("That beats nothing, and you hold a card higher than 3.")},
            ),
            _("An equal number joins the pile. Only a higher one beats it."),
            teaches="update",
        ),
        one_turn(
            "olenon-count",
            _("As many as there are"),
            _holding("3 4 4 6 6 6", middle="2 2"),
            _("Beat the two 2s, but keep all your 6s."),
            one_play(
                lambda game: game.view().middle == (4, 4),
                _("That cost you two 6s. A lower pair would do, as long as it beats the 2s."),
                {"hard-pass": _("That beats nothing, and you hold pairs higher than 2.")},
            ),
            _("Two cards are beaten by two equal cards."),
            teaches="O2",
        ),
        Question(
            _holding("2 2 5 6 6", middle="4 4"),
            "legal",
            *("2 2", "5", "6 6", "5 6"),
            id="olenon-legal",
            title=_("What beats two 4s?"),
            teaches="update O2",
        ),
    ]


def _join() -> list[Exercise]:
    return [
        one_turn(
            "olenon-olenon",
            _("Olenon"),
            _holding("2 4 6 6", middle="4 4"),
            _("Make the pile yours without beating it."),
            one_play(
                fired("olenon"),
                _("The goal is to join the pile instead, with a card of its own number."),
                {
                    "hard-pass": _(
                        "That takes from the pile. To make it yours, add a card of its number."
                    )
                },
            ),
            _("Add a card of the number that is already there. One is enough."),
            teaches="olenon",
        ),
        one_turn(
            "olenon-four",
            _("Four of a kind"),
            _holding("2 2 4 4 6", middle="2 2"),
            _("Clear the middle, so that you lead straight away."),
            one_play(
                fired("four-of-a-kind"),
                _("That only replaces the pile. It is cleared when it holds four equal cards."),
                {
                    "olenon": _("The pile is cleared only at four."),
                    "hard-pass": _("That makes the pile smaller, and it is cleared only at four."),
                },
            ),
            _("A pile of four equal cards is cleared."),
            teaches="four-of-a-kind",
        ),
        Question(
            at_position(hands=["2 2 2 5", "0 1 5", "1 4 6", "0 3 5"], middle="2 2"),
            "legal",
            *("2", "2 2", "2 2 2"),
            id="olenon-past-four",
            title=_("How many may join?"),
            teaches="O3",
        ),
    ]


def _take() -> list[Exercise]:
    return [
        one_turn(
            "olenon-pass",
            _("Hard Pass"),
            _holding("1 2 6", middle="6 6"),
            _("Take a 6 out of the middle."),
            one_play(fired("hard-pass"), _("To take a card out instead, make a Hard Pass.")),
            _("You need not pick a card for this: choose Hard Pass."),
            teaches="hard-pass",
        ),
        Question(
            _holding("2 4 6", middle="3", passed=[None, 3, None, None]),
            "next",
            "4",
            id="olenon-skip",
            title=_("Player 2 has passed"),
            teaches="O6",
        ),
        Question(
            _holding("2 4 4", passed=[None, None, None, 3]),
            "legal",
            *("2", "4 4", "2 4", "pass"),
            id="olenon-no-pass",
            title=_("An empty middle"),
            teaches="O1",
        ),
    ]


def _back_in() -> list[Exercise]:
    return [
        one_turn(
            "olenon-reset",
            _("Reset"),
            _holding("2 4 6", middle="3", passed=[None, None, 3, None]),
            _("Your partner, Player 3, has passed. Bring them back in."),
            one_play(
                fired("reset"),
                _("Your partner stays out. If you pass too, the table resets."),
            ),
            _("The table resets when both partners have passed."),
            teaches="reset",
        ),
        Question(
            _holding("2 4 6", middle="3", passed=[None, None, None, 3]),
            "next",
            *("6", "pass"),
            id="olenon-who-leads",
            title=_("After a reset"),
            teaches="reset",
        ),
    ]


def _last_rules() -> list[Exercise]:
    return [
        one_turn(
            "olenon-reboot",
            _("Reboot"),
            _holding("0 0 4 6", middle="6 6"),
            _("No number is higher than 6. Beat the two 6s anyway."),
            one_play(
                fired("reboot"),
                _("That joins the 6s. Only 0s can beat them."),
                {"hard-pass": _("That beats nothing, but your 0s can beat 6s.")},
            ),
            _("The lowest number beats the highest, and the count must match."),
            teaches="reboot",
        ),
        one_turn(
            "olenon-talk",
            _("Table talk"),
            _holding("0 0 2 4"),
            _("Let your partner know that you hold two 0s, without playing them."),
            one_play(
                lambda game: game.view().known[0].count(0) == 2,
                _("That plays cards. Table talk only names them, and uses no turn."),
            ),
            _("Pick both 0s, then choose “Say it aloud”."),
            par=0,
            teaches="table-talk",
        ),
    ]


def _together() -> list[Exercise]:
    return [
        Challenge(
            at_position(hands=["1 3 3", "4 4 5", "2 6", "0 5 6"], middle="3 3"),
            _("Empty your hand in two turns. Bots play the other seats."),
            WIN_THE_ROUND,
            par=2,
            limit=2,
            id="olenon-out",
            title=_("Going out"),
            hint=_("Which play lets you lead straight away?"),
            teaches="going-out",
        ),
        Challenge(
            at_position(hands=["1 2 5 5", "0 1 1", "4 4", "6 6"], middle="2 2"),
            _("Your partner holds two 4s. Win the round for your team with one move."),
            WIN_THE_ROUND,
            limit=1,
            id="olenon-partner",
            title=_("Help your partner"),
            hint=_("Each pass takes one card away. Think what Player 3 will face, or get to lead."),
            teaches="teams O2",
        ),
        Challenge(
            at_position(hands=["0 1 6 6", "2 2 2 6", "3 4 4 5", "1 2 3 5"], score=[1, 1]),
            _("The score is 1 : 1. Win the game in three turns."),
            WIN_THE_GAME,
            par=3,
            limit=3,
            id="olenon-win",
            title=_("Win the game"),
            hint=_("Keep your 6s to beat a pair, and your 0 for a Reboot."),
            teaches="winning",
        ),
    ]


def _stages() -> list[Stage]:
    return [
        Stage(
            "olenon-goal",
            _("The goal"),
            _(
                "Players who sit opposite are partners. Be the first to empty your hand, and "
                "your team scores a point; two points win. When the middle is empty you must "
                "lead: start a pile with one card, or with several equal ones."
            ),
            _goal(),
            rulings=("O1",),
        ),
        Stage(
            "olenon-beat",
            _("Beat the pile"),
            _(
                "Beat the pile with just as many equal cards, of any higher number. That is an "
                "Update, and the beaten cards leave play. From here on all hands are open; in a"
                " real game you see only your own."
            ),
            _beat(),
            rulings=("O2",),
        ),
        Stage(
            "olenon-join",
            _("Join the pile"),
            _(
                "Or add cards of the same number, which is an Olenon. By our ruling, a pile "
                "never grows past four cards. When it reaches four it is cleared away, and "
                "whoever completed it leads."
            ),
            _join(),
            rulings=("O3",),
        ),
        Stage(
            "olenon-take",
            _("Take a card"),
            _(
                "If you cannot play, or would rather not, make a Hard Pass: take one card from "
                "the middle, lay it in front of you, and sit out. If that empties the middle, "
                "the next player must lead, as there is nothing to take."
            ),
            _take(),
            rulings=("O1", "O6", "O7"),
        ),
        Stage(
            "olenon-back-in",
            _("Coming back in"),
            _(
                "When both partners of a team have passed, the table resets. The middle is "
                "cleared, passers add the taken card to their hand and are back in, and whoever"
                " played last leads. A pile of four resets the table too."
            ),
            _back_in(),
            rulings=("O5", "O9"),
        ),
        Stage(
            "olenon-last-rules",
            _("Two last rules"),
            _(
                "A 6 is the highest card, but 0s beat 6s. That is a Reboot. And you may tell "
                "everyone which cards you hold: by our ruling, at any time, as long as it is "
                "true."
            ),
            _last_rules(),
            rulings=("O10", "O13"),
        ),
        Stage(
            "olenon-together",
            _("Put it together"),
            _(
                "An empty hand ends the round at once, and the cards are dealt again. In these "
                "puzzles, bots (computer players) play the other seats. Par is the fewest turns"
                " in which a puzzle can be done."
            ),
            _together(),
            rulings=("O2", "O11"),
        ),
    ]


class OlenonChapters(Chapters):
    chapters = (
        Chapter(
            "olenon",
            _("Olenon"),
            _("Two teams race to get rid of their cards."),
            _stages,
            partial(new_game, seed=45),
            _(
                "Now a whole game. You are Player 1, and Player 3 is your partner. Bots play "
                "the other seats, and a hint is there if you want one."
            ),
        ),
    )
