"""Which player a board calls "You"."""

from typing import Any

from ..engine.steps import Moment
from ..text.messages import Message, in_words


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
