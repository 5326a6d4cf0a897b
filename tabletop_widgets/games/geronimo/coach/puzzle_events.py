"""What the puzzles of a race look for after a move."""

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

from ..rules.state import OFF_THE_TABLE
from .move_facts import placing


def _rival_jumps(sequel: Sequel) -> bool:
    return lost_at_once(sequel) and OFF_THE_TABLE in sequel.end.places


def _in_front(sequel: Sequel) -> bool:
    state = sequel.next_turn
    return bool(state) and placing(state, state.identities[sequel.player - 1]).lead >= 0


class GeronimoPuzzleEvents(PuzzleEvents):
    by_id: ClassVar[Mapping[str, PuzzleEvent]] = {
        "lost": PuzzleEvent(
            False,
            _rival_jumps,
            _("It makes a rival likelier to jump before your next turn."),
            _("It makes a rival less likely to jump before your next turn."),
            _("A rival may jump before your next turn. Follow each card to the end of its chain."),
        ),
        "won": PuzzleEvent(
            True,
            won_soon,
            _("It makes you likelier to win by your next turn."),
            _("It makes you less likely to win by your next turn."),
            _("You could win soon. Think where you must stand, and which card you must keep."),
        ),
        "front": PuzzleEvent(
            True,
            _in_front,
            _("It makes you likelier to be in front on your next turn."),
            _("It makes you less likely to be in front on your next turn."),
            _("Look for the move that is likeliest to have you in front on your next turn."),
        ),
    }
