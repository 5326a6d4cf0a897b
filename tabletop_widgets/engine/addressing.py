"""Which player a board calls "You"."""

from typing import Any

from tabletop_widgets.text.messages import Message, _, in_words
from tabletop_widgets.text.words import sentences

from .steps import Moment


class _Yours(Message):
    """A moment has no room for another field, so the learner's name itself bears the mark."""

    __slots__ = ()


def yours(name: str) -> str:
    marked = _Yours(name)
    marked.again, marked.parts = in_words, (name,)
    return marked


def you_in(moment: Moment[Any]) -> int | None:
    """The seat that is looking or, with all cards open, the learner of an exercise."""
    if isinstance(moment.view.seat, int):
        return moment.view.seat
    return next((p for p, name in enumerate(moment.names, 1) if isinstance(name, _Yours)), None)


def addressed(moment: Moment[Any], task: str) -> str:
    """What the player to move has to do, and whose turn that is."""
    mover = moment.view.to_move
    if mover == you_in(moment):
        return sentences(_("It is your turn."), task)
    return sentences(_("It is {who}'s turn.", who=moment.name(mover)), task)
