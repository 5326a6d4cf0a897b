"""The Olenon exercises, in teaching order."""

from functools import cache
from typing import Any

from ...lessons.challenge import Challenge
from ...lessons.exercise import Exercise
from ...lessons.goals import fired, has, one_turn
from ...lessons.question import Question
from ...lessons.syllabus import Chapter, Chapters
from ...text.messages import _
from .engine import OlenonEngine
from .game import Olenon

_OTHERS = ["0 1 5", "1 2 6", "0 3 5"]


def _holding(hand: str, **position: Any) -> Olenon:
    return Olenon.position(hands=[hand, *_OTHERS], **position)


def _scored(game: Olenon) -> bool:
    return bool(game.to_dict()["score"][0])


def olenon() -> list[Exercise]:
    return [
        one_turn(
            "olenon-lead",
            _("Start a pile"),
            Olenon(seed=7),
            _("You are Player 1. The middle is empty, so you lead. Play two equal cards."),
            lambda game: len(game.to_dict()["middle"]) == 2,
            _("Click two cards that show the same number, then the green button."),
            teaches="turn deal teams",
            seat=1,
        ),
        one_turn(
            "olenon-update",
            _("Update"),
            _holding("1 3 5", middle="3"),
            _("Beat the 3 with a higher number."),
            fired("update"),
            _("An equal number joins the pile. Only a higher one beats it."),
            teaches="update",
        ),
        one_turn(
            "olenon-count",
            _("As many as there are"),
            _holding("3 4 4 6 6 6", middle="2 2"),
            _("Beat the two 2s, but keep all your 6s."),
            has(middle=[4, 4]),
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
        one_turn(
            "olenon-olenon",
            _("Olenon"),
            _holding("2 4 6 6", middle="4 4"),
            _("Make the pile yours without beating it."),
            fired("olenon"),
            _("Add a card of the number that is already there. One is enough."),
            teaches="olenon",
        ),
        one_turn(
            "olenon-four",
            _("Four of a kind"),
            _holding("2 2 4 4 6", middle="2 2"),
            _("Clear the middle, so that you lead straight away."),
            fired("four-of-a-kind"),
            _("A pile of four equal cards is cleared."),
            teaches="four-of-a-kind",
        ),
        one_turn(
            "olenon-pass",
            _("Hard Pass"),
            _holding("1 2 6", middle="6 6"),
            _("Take a 6 out of the middle."),
            fired("hard-pass"),
            _("You need not pick a card for this: use the Hard Pass button."),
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
        one_turn(
            "olenon-reset",
            _("Reset"),
            _holding("2 4 6", middle="3", passed=[None, None, 3, None]),
            _("Your partner, Player 3, has passed. Bring them back in."),
            fired("reset"),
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
        one_turn(
            "olenon-reboot",
            _("Reboot"),
            _holding("0 0 4 6", middle="6 6"),
            _("No number is higher than 6. Beat the two 6s anyway."),
            fired("reboot"),
            _("The lowest number beats the highest, and the count must match."),
            teaches="reboot",
        ),
        one_turn(
            "olenon-talk",
            _("Table talk"),
            _holding("0 0 2 4"),
            _("Let your partner know that you hold two 0s, without playing them."),
            lambda game: game.view().known[0].count(0) == 2,
            _("Pick both 0s, then press “Say it aloud”."),
            par=0,
            teaches="table-talk",
        ),
        Challenge(
            Olenon.position(hands=["1 3 3", "4 4 5", "2 6", "0 5 6"], middle="3 3"),
            _("Empty your hand in two turns. Bots play the other seats."),
            _scored,
            par=2,
            limit=2,
            id="olenon-out",
            title=_("Going out"),
            hint=_("Which play lets you lead straight away?"),
            teaches="going-out",
        ),
        Challenge(
            Olenon.position(hands=["1 2 5 5", "0 1 1", "4 4", "6 6"], middle="2 2"),
            _("Your partner holds two 4s. Win the round for your team with one move."),
            _scored,
            limit=1,
            id="olenon-partner",
            title=_("Help your partner"),
            hint=_("Each pass takes one card away. Think what Player 3 will face, or get to lead."),
            teaches="teams O2",
        ),
        Challenge(
            Olenon.position(hands=["0 1 6 6", "2 2 2 6", "3 4 4 5", "1 2 3 5"], score=[1, 1]),
            _("The score is 1 : 1. Win the game in three turns."),
            lambda game: 1 in game.winners,
            par=3,
            limit=3,
            id="olenon-win",
            title=_("Win the game"),
            hint=_("Do not lead your 6s. Keep them to win the lead back later."),
            teaches="winning",
        ),
    ]


class OlenonChapters(Chapters, engine=OlenonEngine):
    chapters = (Chapter("olenon", _("Olenon"), cache(olenon)),)
