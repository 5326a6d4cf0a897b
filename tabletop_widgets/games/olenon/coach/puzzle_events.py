"""What Olenon's puzzles look for after a move."""

from collections.abc import Mapping
from typing import ClassVar

from tabletop_widgets.analysis.coach.puzzle_events import (
    PuzzleEvent,
    PuzzleEvents,
    Sequel,
    lost_at_once,
    won_soon,
)
from tabletop_widgets.text.messages import _

from ..rules.state import partner_of


def _partner_goes_out(sequel: Sequel) -> bool:
    return not sequel.end.hands[partner_of(sequel.player) - 1]


def _leads(sequel: Sequel) -> bool:
    return sequel.next_turn is not None and not sequel.next_turn.middle


class OlenonPuzzleEvents(PuzzleEvents):
    by_id: ClassVar[Mapping[str, PuzzleEvent]] = {
        "lost": PuzzleEvent(
            False,
            lost_at_once,
            lambda this, other: _(
                "An opponent wins before your next turn in {this} deals instead of {other}.",
                this=this,
                other=other,
            ),
            _("An opponent may win before your next turn. Make that hard for them."),
        ),
        "partner": PuzzleEvent(
            True,
            _partner_goes_out,
            lambda this, other: _(
                "Your partner wins it in {this} deals instead of {other}.", this=this, other=other
            ),
            _("Your partner can win the round for you. Think what they will face."),
        ),
        "lead": PuzzleEvent(
            True,
            _leads,
            lambda this, other: _(
                "Your next turn is a lead in {this} deals instead of {other}.",
                this=this,
                other=other,
            ),
            _("Look for the move that is likeliest to let you lead on your next turn."),
        ),
        "won": PuzzleEvent(
            True,
            won_soon,
            lambda this, other: _(
                "Your team wins soon in {this} deals instead of {other}.",
                this=this,
                other=other,
            ),
            _("You are close to winning. Think what you will hold on your next turn."),
        ),
    }
