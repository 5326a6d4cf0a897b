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
            _("It makes an opponent likelier to win before your next turn."),
            _("It makes an opponent less likely to win before your next turn."),
            _("An opponent may win before your next turn. Make that hard for them."),
        ),
        "partner": PuzzleEvent(
            True,
            _partner_goes_out,
            _("It makes your partner likelier to win the round."),
            _("It makes your partner less likely to win the round."),
            _("Your partner can win the round for you. Think what they will face."),
        ),
        "lead": PuzzleEvent(
            True,
            _leads,
            _("It makes you likelier to lead on your next turn."),
            _("It makes you less likely to lead on your next turn."),
            _("Look for the move that is likeliest to let you lead on your next turn."),
        ),
        "won": PuzzleEvent(
            True,
            won_soon,
            _("It makes your team likelier to win soon."),
            _("It makes your team less likely to win soon."),
            _("You are close to winning. Think what you will hold on your next turn."),
        ),
    }
