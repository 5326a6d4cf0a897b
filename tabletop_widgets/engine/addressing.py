"""Which player a board calls "You"."""

from typing import Any

from tabletop_widgets.text.messages import _, addressee
from tabletop_widgets.text.words import sentences

from .steps import Moment


def you_in(moment: Moment[Any]) -> int | None:
    """The seat that the table speaks to or, in a picture with no table, the one that is looking."""
    if (you := addressee()) is not None:
        return you or None
    return moment.view.seat if isinstance(moment.view.seat, int) else None


def near_seat(moment: Moment[Any]) -> int | None:
    """Whose cards a board lays nearest. People who share a screen have one, though no "You"."""
    return moment.view.seat if isinstance(moment.view.seat, int) else you_in(moment)


def addressed(moment: Moment[Any], task: str) -> str:
    """What the player to move has to do, and whose turn that is."""
    mover = moment.view.to_move
    if mover == you_in(moment):
        return sentences(_("It is your turn."), task)
    return sentences(_("It is {who}'s turn.", who=moment.name(mover)), task)
