"""The Olenon chapter: its teaching text and its exercises, in order."""

from functools import partial
from typing import Any

from tabletop_widgets.game import Game
from tabletop_widgets.teaching.course.chapter import Chapter, Chapters, Stage
from tabletop_widgets.teaching.exercises.challenge import Challenge
from tabletop_widgets.teaching.exercises.exercise import Exercise
from tabletop_widgets.teaching.exercises.question import Question
from tabletop_widgets.teaching.exercises.shorthand import one_turn, taught
from tabletop_widgets.teaching.feedback.explanations import fired
from tabletop_widgets.text.messages import _

from ..engine import OlenonEngine
from ..rules.state import PASS
from .demo import DEMO
from .goals import WIN_THE_GAME, WIN_THE_ROUND, one_play
from .new_games import at_position, new_game

_OTHERS = ["0 1 5", "1 2 6", "0 3 5"]
_NO_PASS = (PASS,)
_WHICH_MOVES = _("Which of these moves can you make now?")


def _holding(hand: str, **position: Any) -> Game:
    return at_position(hands=[hand, *_OTHERS], **position)


def _goal() -> list[Exercise]:
    return [
        taught(
            _("You lead, so start the pile: tap one card, or several equal ones."),
            one_turn(
                "olenon-lead",
                _("Start a pile"),
                new_game(seed=7),
                _("Play two equal cards."),
                one_play(
                    lambda game: len(game.view().middle) == 2,
                    _("The goal is two equal cards, so pick both before you play."),
                ),
                _("Pick two cards that show the same number, then play them together."),
                teaches="turn deal teams",
                seat=1,
            ),
            explains="O1",
            withheld=_NO_PASS,
        ),
    ]


def _beat() -> list[Exercise]:
    return [
        taught(
            _(
                "A higher number beats the pile, which is called an Update; an equal one only"
                " joins it."
            ),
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
                _("Only one of your cards is higher than 3."),
                teaches="update",
            ),
            explains="olenon",
            withheld=_NO_PASS,
        ),
        taught(
            _("To beat the pile, play just as many cards as it has."),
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
                _("You hold another pair that is higher than 2."),
                teaches="O2",
            ),
            withheld=_NO_PASS,
        ),
        taught(
            _("Cards that you play together must all show one number."),
            Question(
                _holding("2 2 5 6 6", middle="4 4"),
                "legal",
                *("2 2", "5", "6 6", "5 6"),
                id="olenon-legal",
                title=_("What beats two 4s?"),
                teaches="update O2",
            ),
            asked=_WHICH_MOVES,
        ),
    ]


def _join() -> list[Exercise]:
    return [
        taught(
            _("Adding cards of the pile's own number is called an Olenon."),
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
            withheld=_NO_PASS,
        ),
        taught(
            _("A pile of four is cleared away, and whoever completed it leads."),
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
                        "hard-pass": _(
                            "That makes the pile smaller, and it is cleared only at four."
                        ),
                    },
                ),
                _("The pile has two 2s, and so do you."),
                teaches="four-of-a-kind",
            ),
            withheld=_NO_PASS,
        ),
        taught(
            _("By our ruling, a pile never grows past four cards."),
            Question(
                at_position(hands=["2 2 2 5", "0 1 5", "1 4 6", "0 3 5"], middle="2 2"),
                "legal",
                *("2", "2 2", "2 2 2"),
                id="olenon-past-four",
                title=_("How many may join?"),
                teaches="O3",
            ),
            asked=_WHICH_MOVES,
        ),
    ]


def _take() -> list[Exercise]:
    return [
        taught(
            _(
                "Instead of playing, you may make a Hard Pass: take a card from the pile, and "
                "sit out."
            ),
            one_turn(
                "olenon-pass",
                _("Hard Pass"),
                _holding("1 2 6", middle="6 6"),
                _("Take a 6 out of the middle."),
                one_play(fired("hard-pass"), _("To take a card out instead, make a Hard Pass.")),
                _("You need not pick a card for this: choose Hard Pass."),
                teaches="hard-pass",
            ),
            explains="O7",
        ),
        taught(
            _("Whoever has passed sits out, and is skipped."),
            Question(
                _holding("2 4 6", middle="3", passed=[None, 3, None, None]),
                "next",
                "4",
                id="olenon-skip",
                title=_("Player 2 has passed"),
                teaches="O6",
            ),
            asked=_("If you play your 4, who is next?"),
        ),
        taught(
            _(
                "When a pass empties the middle, there is nothing left to take, so the next "
                "player leads."
            ),
            Question(
                _holding("2 4 4", passed=[None, None, None, 3]),
                "legal",
                *("2", "4 4", "2 4", "pass"),
                id="olenon-no-pass",
                title=_("An empty middle"),
                teaches="O1",
            ),
            asked=_WHICH_MOVES,
            explains="O8",
        ),
    ]


def _back_in() -> list[Exercise]:
    return [
        taught(
            _("When both partners have passed, the table resets and everybody is back in."),
            one_turn(
                "olenon-reset",
                _("Reset"),
                _holding("2 4 6", middle="3", passed=[None, None, 3, None]),
                _("Your partner has passed: bring them back in."),
                one_play(
                    fired("reset"),
                    _("Your partner stays out. If you pass too, the table resets."),
                ),
                _("Make a Hard Pass yourself."),
                teaches="reset",
            ),
        ),
        taught(
            _("After a reset, whoever played the last card leads."),
            Question(
                _holding("2 4 6", middle="3", passed=[None, None, None, 3]),
                "next",
                *("6", "pass"),
                id="olenon-who-leads",
                title=_("After a reset"),
                teaches="reset",
            ),
            asked=_("If you play your 6 and Player 2 passes, who is next?"),
        ),
        taught(
            _("A pile of four resets the table too, so whoever has passed is back in."),
            Question(
                _holding("2 2 5 6", middle="2 2", passed=[None, 3, None, None]),
                "next",
                *("2 2", "5"),
                id="olenon-four-back",
                title=_("Four brings them back"),
                teaches="O5",
            ),
            asked=_("If you add both your 2s and then lead your 5, who is next?"),
        ),
    ]


def _last_rules() -> list[Exercise]:
    return [
        taught(
            _("No number is higher than 6, but 0s beat 6s: that is a Reboot."),
            one_turn(
                "olenon-reboot",
                _("Reboot"),
                _holding("0 0 4 6", middle="6 6"),
                _("Beat the two 6s."),
                one_play(
                    fired("reboot"),
                    _("That joins the 6s. Only 0s can beat them."),
                    {"hard-pass": _("That beats nothing, but your 0s can beat 6s.")},
                ),
                _("It takes one 0 for each 6."),
                teaches="reboot",
            ),
        ),
        taught(
            _("You may tell everyone which cards you hold, as long as it is true."),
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
        ),
    ]


def _together() -> list[Exercise]:
    return [
        taught(
            _("The first player with an empty hand wins the round for their team."),
            Challenge(
                at_position(hands=["1 3 3", "4 4 5", "2 6", "0 5 6"], middle="3 3"),
                _("Empty your hand in two turns."),
                WIN_THE_ROUND,
                par=2,
                limit=2,
                id="olenon-out",
                title=_("Going out"),
                hint=_("Which play lets you lead straight away?"),
                teaches="going-out",
            ),
            open_cards=True,
        ),
        taught(
            _("The player opposite is your partner, and their win is yours too."),
            Challenge(
                at_position(hands=["1 2 5 5", "0 1 1", "4 4", "6 6"], middle="2 2"),
                _("With one move, help your partner to play their two 4s."),
                WIN_THE_ROUND,
                limit=1,
                id="olenon-partner",
                title=_("Help your partner"),
                hint=_(
                    "Each pass takes one card away. Think what Player 3 will face, or get to lead."
                ),
                teaches="teams O2",
            ),
            open_cards=True,
        ),
        taught(
            _("The first team to win two rounds wins the game."),
            Challenge(
                at_position(hands=["0 1 6 6", "2 2 2 6", "3 4 4 5", "1 2 3 5"], score=[1, 1]),
                _("Each team has won a round: win this one in three turns."),
                WIN_THE_GAME,
                par=3,
                limit=3,
                id="olenon-win",
                title=_("Win the game"),
                hint=_("Keep your 6s to beat a pair, and your 0 for a Reboot."),
                teaches="winning",
            ),
            open_cards=True,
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
                "Update, and the beaten cards leave play."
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
                "puzzles all hands are open, and bots (computer players) play the other seats."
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
            _("Now play a whole game with three bots. Player 3 is your partner."),
            partial(DEMO.game, OlenonEngine),
        ),
    )
